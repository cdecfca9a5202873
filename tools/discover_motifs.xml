<tool id="motifgauge_discover_motifs" name="Discover motifs" version="@TOOL_VERSION@" profile="@PROFILE@" license="MIT">
    <description>in the promoters of changed genes, with their direct targets</description>
    <macros>
        <import>macros.xml</import>
        <import>macros_sites.xml</import>
    </macros>
    <expand macro="topics"/>
    <edam_operations>
        <edam_operation>operation_0238</edam_operation>
    </edam_operations>
    <expand macro="runtime"/>
    <command detect_errors="exit_code"><![CDATA[
        #from shlex import quote
        @RUN@ discover-motifs
        @PROMOTERS@
        @SELECTION@
        @GENE_SETS@
        @GENE_NAMES@
        #if $binding_data.binding
            --binding '$binding_data.binding'
            #if str($binding_data.factor)
                --factor=${quote(str($binding_data.factor))}
            #end if
            --binding-p $binding_data.binding_p
        #end if
        --min-motifs $advanced.min_motifs
        --max-q $advanced.max_q
        $advanced.ranked
        $advanced.positional
        @OUTPUTS@
    ]]></command>
    <inputs>
        <expand macro="promoters"/>
        <expand macro="selection" help="Its up genes and its down genes are searched."/>
        <expand macro="gene_sets" help="With a selection, they are searched as parts of it; without one, each by itself."/>
        <expand macro="gene_names"/>
        <expand macro="extra_outputs">
            <option value="motifs" selected="true">The matrices (MEME text)</option>
            <option value="targets" selected="true">Likely direct targets</option>
            <option value="plot" selected="true">Logos</option>
            <expand macro="site_choices"/>
        </expand>
        <section name="binding_data" title="Binding data, if you have any">
            <param argument="--binding" type="data" format="tsv,tabular,csv,txt,xlsx,bed,encodepeak" optional="true" label="Binding data" help="A table of genes by factors with p-values, a list of targets, or peaks. Bound genes then count for more."/>
            <param argument="--factor" type="text" value="" optional="true" label="The perturbed factor" help="Its name in the binding table. If it is left empty, binding by any factor counts.">
                <expand macro="verbatim_text"/>
            </param>
            <param argument="--binding-p" type="float" min="0" max="1" value="0.001" label="A gene is bound when its p-value is below"/>
        </section>
        <section name="advanced" title="Advanced options">
            <param argument="--min-motifs" type="integer" min="1" max="100" value="10" label="Report at least this many motifs" help="Significant or not."/>
            <param argument="--max-q" type="float" min="0" max="1" value="0.05" label="Beyond those, report motifs with a q-value of at most"/>
            <param argument="--ranked" type="boolean" truevalue="--ranked" falsevalue="--no-ranked" checked="true" label="Give more weight to the genes that changed most" help="In a plain list, to those that stand first. Switch it off if the list's order means nothing."/>
            <param argument="--positional" type="boolean" truevalue="--positional" falsevalue="--no-positional" checked="true" label="Learn how far from the start site the sites lie" help="Switch it off if the sequences do not end at a start site."/>
        </section>
    </inputs>
    <outputs>
        <expand macro="main_output" label="discovered motifs"/>
        <expand macro="extra_output" name="motifs" label="matrices" format="txt"/>
        <expand macro="extra_output" name="targets" label="direct targets"/>
        <expand macro="extra_output" name="plot" label="logos" format="png"/>
        <expand macro="site_outputs"/>
        <expand macro="notes_output"/>
    </outputs>
    <tests>
        <!-- The planted direct motif leads, in the down genes, before the indirect one in the up genes. -->
        <test expect_num_outputs="4">
            <conditional name="promoters_source">
                <param name="source" value="history"/>
                <param name="promoters" value="promoters.fa" ftype="fasta"/>
            </conditional>
            <param name="selection" value="selection.tsv" ftype="tsv"/>
            <param name="gene_sets" value="gene_sets.tsv" ftype="tsv"/>
            <output name="out">
                <assert_contents>
                    <has_n_lines n="11"/>
                    <has_line_matching expression="1\tmotif_1\t\w*TTA[CS]TAA\w*\t[\d.]+e-\d+\tdown\t.*\tdirect\t.*"/>
                    <has_line_matching expression="2\tmotif_2\t\w*TGA[CS]TCA\w*\t[\d.]+e-\d+\tup\t.*"/>
                </assert_contents>
            </output>
            <output name="motifs">
                <assert_contents>
                    <has_text text="MOTIF " n="10"/>
                </assert_contents>
            </output>
            <output name="targets">
                <assert_contents>
                    <has_line_matching expression="motif_1\tSIM0080\t0\.9\d+\t.*\tdown\t.*"/>
                </assert_contents>
            </output>
            <output name="plot">
                <assert_contents>
                    <has_image_width min="600"/>
                </assert_contents>
            </output>
        </test>
        <!-- With neither a selection nor gene sets, the job says what is missing. -->
        <test expect_failure="true" expect_exit_code="1">
            <conditional name="promoters_source">
                <param name="source" value="history"/>
                <param name="promoters" value="promoters.fa" ftype="fasta"/>
            </conditional>
            <assert_stderr>
                <has_text text="There are no genes to analyse"/>
            </assert_stderr>
        </test>
    </tests>
    <help><![CDATA[
**What it does**

Finds the motifs that mark the changed genes of an experiment, with no motif library: words, degenerate motifs and
spaced ones such as CGG-11-CCG, each refined into a matrix. Several sites in a promoter count as more evidence, and so
do a large change and a site at the motif's usual distance from the start site. Genes are compared with all measured
genes of the same make-up (GC, CpG, length, TATA box, simple repeats), and a stretch that two promoters share counts once.

Give a selection, and its GO clusters as gene sets. Or give gene sets alone, such as co-expression clusters.
With binding data for the same factor, the genes that are both changed and bound count most.

**Output**

====== ========= ============ ========= =========== =========
rank   motif     consensus    q_value   direction   targets
====== ========= ============ ========= =========== =========
1      motif_1   MTTASTAAK    4e-11     down        33
2      motif_2   RTGASTCAY    4e-08     up          30
3      motif_3   AACTG        1         down        0
====== ========= ============ ========= =========== =========

The motif that best explains the *most changed* genes stands first, because the perturbed factor's own targets tend to
change most. If any motif is significant, the first one is; after it, the q-values are not in order.
At least ten motifs are listed, real or not.

============================= ================================================================================
Column                        Meaning
============================= ================================================================================
q_value                       False discovery rate, allowing for every motif, direction and set searched
direction, set                Where it was found: up, down, or one of your gene sets
pattern                       The IUPAC pattern that was tested; its matches are the motif's sites
strongest_in                  The genes that speak most for it: all, the top so many, a cluster, or the bound
genes, genes_with_site        How many those are, and how many have a site
share_with_site_elsewhere     The share of the genes outside the direction or set that have a site
sites, median_position        Its sites in the selected genes of the direction or set
targets, best_targets         The genes that are direct targets with a probability of at least 0.5
processes                     The clusters whose own genes speak clearly for the motif
log10_e_value                 The evidence from all genes, less the price of the search
log10_leading_factor          The evidence from the most changed genes, which decides the rank
============================= ================================================================================

*Direct targets* lists each searched gene that has a site, with its probability of being a target, its sites and its
change. It includes genes that narrowly missed the selection.

@SITES_HELP@

**Limits**

Accuracy on real data was measured in yeast only. A real motif need not be the perturbed factor's: stress and
slow growth bring their own. Motifs have 5 to 14 defined positions, span at most 28 bases, and have a fixed spacer.
    ]]></help>
    <citations>
        <expand macro="cite_chen"/>
    </citations>
</tool>
