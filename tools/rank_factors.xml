<tool id="motifgauge_rank_factors" name="Rank factors" version="@TOOL_VERSION@" profile="@PROFILE@" license="MIT">
    <description>whose known motifs explain an experiment or gene clusters</description>
    <macros>
        <import>macros.xml</import>
        <import>macros_motifs.xml</import>
    </macros>
    <expand macro="topics"/>
    <edam_operations>
        <edam_operation>operation_0239</edam_operation>
    </edam_operations>
    <expand macro="runtime"/>
    <command detect_errors="exit_code"><![CDATA[
        @RUN@ rank-factors
        @PROMOTERS@
        @MOTIFS@
        @SELECTION@
        @GENE_SETS@
        @GENE_NAMES@
        --max-q $advanced.max_q
        --best-families $advanced.best_families
        --site-distance $advanced.site_distance
        --family-similarity $advanced.family_similarity
        @OUTPUTS@
    ]]></command>
    <inputs>
        <expand macro="promoters"/>
        <expand macro="motifs" label="Known motifs"/>
        <expand macro="selection" help="Its up and down genes are explained in one ranking."/>
        <expand macro="gene_sets" help="Each set then gets its own ranking, and a selection only says which genes were measured and how the factors changed."/>
        <expand macro="gene_names"/>
        <expand macro="extra_outputs">
            <option value="plot" selected="true">Plot of the best families</option>
            <option value="targets" selected="true">Likely target genes</option>
            <option value="members">Each family's factors, with their own change</option>
            <option value="motifs">The ranked motifs (MEME)</option>
        </expand>
        <section name="advanced" title="Advanced options">
            <param argument="--max-q" type="float" min="0" max="1" value="0.05" label="Largest q-value of a significant family" help="Significant families are all listed, and get target genes."/>
            <param argument="--best-families" type="integer" min="10" max="10000" value="10" label="List at least this many families"/>
            <param argument="--site-distance" type="integer" min="0" value="250" label="Sites count most at about this distance from the start site" help="Elsewhere they count at least a fifth as much. Give 0 to count them everywhere alike, as for sequences that do not end at a gene."/>
            <param argument="--family-similarity" type="float" min="0.5" max="1" value="0.8" label="Least similarity within a family" help="The correlation of a motif's matrix with that of the family's central motif."/>
        </section>
    </inputs>
    <outputs>
        <expand macro="main_output" label="ranked factors"/>
        <expand macro="extra_output" name="plot" format="png" label="plot"/>
        <expand macro="extra_output" name="targets" label="target genes"/>
        <expand macro="extra_output" name="members" label="family members"/>
        <expand macro="extra_output" name="motifs" format="txt" label="ranked motifs"/>
        <expand macro="notes_output"/>
    </outputs>
    <tests>
        <!-- Both planted motifs lead, each in its own direction. -->
        <test expect_num_outputs="6">
            <conditional name="promoters_source">
                <param name="promoters" value="promoters.fa"/>
            </conditional>
            <conditional name="motifs_source">
                <param name="motifs" value="motifs.meme"/>
            </conditional>
            <param name="selection" value="selection.tsv"/>
            <param name="extra_outputs" value="plot,targets,members,motifs,notes"/>
            <output name="out">
                <assert_contents>
                    <has_line_matching expression="[12]\tM1\t.*e-\d+\tdown\tdown\t.*"/>
                    <has_line_matching expression="[12]\tM2\t.*e-\d+\tup\tup\t.*"/>
                    <has_n_columns n="15"/>
                </assert_contents>
            </output>
            <output name="targets">
                <assert_contents>
                    <has_line_matching expression="down\t[12]\tM1\tSIM\d+\t.*"/>
                </assert_contents>
            </output>
            <output name="motifs">
                <assert_contents>
                    <has_text text="MOTIF " n="10"/>
                </assert_contents>
            </output>
            <output name="plot">
                <assert_contents>
                    <has_image_width width="1350"/>
                </assert_contents>
            </output>
        </test>
        <!-- Each cluster gets its own ranking, led by its own motif. -->
        <test expect_num_outputs="1">
            <conditional name="promoters_source">
                <param name="promoters" value="promoters.fa"/>
            </conditional>
            <conditional name="motifs_source">
                <param name="motifs" value="motifs.meme"/>
            </conditional>
            <param name="gene_sets" value="clusters.tsv"/>
            <param name="extra_outputs" value_json="[]"/>
            <output name="out">
                <assert_contents>
                    <has_text_matching expression="\n1\tC(\d)\t[^\t]*\t\w+\t[^\t]+\t\1\t" n="5"/>
                </assert_contents>
            </output>
        </test>
    </tests>
    <help><![CDATA[
**What it does**

Asks which known transcription factors explain an experiment. Every motif of a library is scored on every
promoter, without a threshold, and compared with promoters of the same GC content, CpG content and length.
A motif ranks high when the genes that changed most also bind it best. Near-identical motifs form one
family, and each family is judged on the signal that stronger families leave.

**Inputs**

Promoters, a library (choose the JASPAR group of your organism), and one of:

- a selection from *Select genes*, made from a table with or without p-values, or from a plain list;
- gene sets, such as co-expression clusters. Each is ranked by itself, against all other genes.

**Output**

One row a family, best first. For yeast without Yap1 (some columns left out)::

    rank  motif     consensus     q_value  direction  factors                   changed_factor  targets
    1     MA0279.3  NGMTTACTAAT   4e-08    down       CAD1, YAP7                                25
    2     MA0272.2  TGACTCH       0.006    up         ARG81, GCN4, BAS1, ARG80                  10
    3     MA0371.1  YCHATTGTTYTS  0.006    up         ROX1                      ROX1            7

The first is Yap1's site, TTACTAA, which JASPAR files under its relatives; JASPAR's YAP1 matrix is another site.

=========================== ==========================================================================
motif, name, consensus      The family's central motif
q_value, log10_q            False discovery rate, allowing for stronger families and for all sets
set, direction              The gene set; for a selection, whether its up or down genes carry the motif
factors                     All factors of the family, the best fit first
changed_factor              Of those whose own gene is up or down, the one that changed most
factor_log2_fold_change     That gene's change
targets, genes              Likely target genes (for significant families only), and the genes of the set
log10_p_alone               The best member's p-value, ignoring other families and the number of tests
explained_by                A stronger, correlated family that accounts for most of this one's signal
=========================== ==========================================================================

*Target genes* lists the set's genes whose ``probability`` of being there because of the motif is above a
half, with their ``promoter_percentile``: the share of like promoters that bind the motif less well.
*Family members* gives every factor's motif, p-value and own change.

**Limits**

- Sequence cannot tell the members of a family apart. Their own change is a hint; it plays no part in the rank.
- The first family may be an indirect response, such as stress. Read the first three.
- At least ten families are listed even when none is significant: go by the q-value.
- Accuracy on real data was measured in yeast only.
- A library may have up to 5,000 motifs.
    ]]></help>
    <citations>
        <expand macro="cite_chen"/>
        <expand macro="cite_jakt"/>
    </citations>
</tool>
