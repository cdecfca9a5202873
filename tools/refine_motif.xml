<tool id="motifgauge_refine_motif" name="Refine a motif" version="@TOOL_VERSION@" profile="@PROFILE@" license="MIT">
    <description>on a gene cluster, and test it on held-out genes (Jakt 2001)</description>
    <macros>
        <import>macros.xml</import>
        <import>macros_motifs.xml</import>
        <import>macros_scanning.xml</import>
        <import>macros_sites.xml</import>
    </macros>
    <expand macro="topics"/>
    <edam_operations>
        <edam_operation>operation_0238</edam_operation>
    </edam_operations>
    <expand macro="runtime"/>
    <command detect_errors="exit_code"><![CDATA[
        #from shlex import quote
        @RUN@ refine-motif
        @MOTIFS@
        #if $motif
            --motif=${quote(str($motif))}
        #end if
        @PROMOTERS@
        @GENE_SETS@
        #if $set
            --set=${quote(str($set))}
        #end if
        @SELECTION@
        @GENE_NAMES@
        --neighbourhood $advanced.neighbourhood
        --flank $advanced.flank
        --folds $advanced.folds
        @SAMPLES@
        @BACKGROUND@
        --seed $advanced.seed
        @OUTPUTS@
    ]]></command>
    <inputs>
        <expand macro="motifs"/>
        <param argument="--motif" type="text" optional="true" label="Motif to refine" help="Its id or name. Leave empty if there is only one.">
            <expand macro="verbatim_text"/>
        </param>
        <expand macro="promoters"/>
        <expand macro="gene_sets" optional="false"/>
        <param argument="--set" type="text" optional="true" label="Set to refine it on" help="Its name; 7+11+14 joins three sets. Leave empty if there is only one.">
            <expand macro="verbatim_text"/>
        </param>
        <expand macro="selection" help="Its genes are then the population."/>
        <expand macro="gene_names"/>
        <expand macro="extra_outputs">
            <option value="motifs" selected="true">The motif returned (MEME)</option>
            <option value="plot" selected="true">Plot of the stages</option>
            <option value="samples">Each stage at each sample size</option>
            <expand macro="site_choices"/>
        </expand>
        <section name="advanced" title="Advanced options">
            <param argument="--neighbourhood" type="integer" min="0" max="500" value="40" label="Seek new motifs within this many bases of a match"/>
            <param argument="--flank" type="integer" min="0" max="20" value="7" label="Bases that a motif may gain on each side, at each stage"/>
            <param argument="--folds" type="integer" min="2" max="100" value="10" label="Folds of the cross-validation"/>
            <expand macro="samples"/>
            <expand macro="background"/>
            <expand macro="seed"/>
        </section>
    </inputs>
    <outputs>
        <expand macro="main_output" label="stages"/>
        <expand macro="extra_output" name="motifs" format="txt" label="motif"/>
        <expand macro="extra_output" name="plot" format="png" label="plot"/>
        <expand macro="extra_output" name="samples" label="stages by sample size"/>
        <expand macro="site_outputs"/>
        <expand macro="notes_output"/>
    </outputs>
    <tests>
        <!-- A blurred motif grows into the one planted in its cluster. -->
        <test expect_num_outputs="5">
            <conditional name="motifs_source">
                <param name="motifs" value="weak_motif.meme"/>
            </conditional>
            <conditional name="promoters_source">
                <param name="promoters" value="promoters.fa"/>
            </conditional>
            <param name="gene_sets" value="clusters.tsv"/>
            <param name="set" value="1"/>
            <param name="extra_outputs" value="motifs,plot,samples,notes"/>
            <output name="out">
                <assert_contents>
                    <has_n_lines n="6"/>
                    <has_line_matching expression="returned\t\w*ACACCCATACAT\w*\t\S+\t-\d\d\S*\tyes\t.*"/>
                </assert_contents>
            </output>
            <output name="motifs">
                <assert_contents>
                    <has_text text="MOTIF W1_refined"/>
                </assert_contents>
            </output>
            <output name="plot">
                <assert_contents>
                    <has_image_width width="1500"/>
                </assert_contents>
            </output>
        </test>
        <!-- A set's name reaches the command as text, and an unknown one is refused. -->
        <test expect_failure="true">
            <conditional name="motifs_source">
                <param name="motifs" value="weak_motif.meme"/>
            </conditional>
            <conditional name="promoters_source">
                <param name="promoters" value="promoters.fa"/>
            </conditional>
            <param name="gene_sets" value="clusters.tsv"/>
            <param name="set" value="5' end; $x"/>
            <assert_stderr>
                <has_text text="There is no set &quot;5' end; $x&quot;"/>
            </assert_stderr>
        </test>
    </tests>
    <help><![CDATA[
**What it does**

Improves a motif that matches a gene cluster only weakly, in the two stages of Jakt et al. (2001): it seeks
new motifs within 40 bases of the cluster's matches, and then rebuilds the best from the cluster's matches in
each sample size, at the same width and with flanks.

A motif always looks good on the genes that it was built from, even random ones. So the whole refinement is
repeated in a cross-validation, in which each gene is scored by a motif built and chosen without it, and genes
that share a promoter stay together. If the held-out p-value is above 0.001, or is not ten times better than
the original's, the tool says that refinement does not help and returns the original.

**Inputs**

A motif, promoters, and gene sets with the name of one (at least five genes). *Assess motifs* shows which pairs
are worth refining. As there, the population is the clustered genes if the sets are a broad partition, and
otherwise all promoters or the selection's genes.

**Output**

One row a stage. For SCPD's MCM1 in a yeast cell-cycle cluster::

    stage     consensus          log10_p  held_out_log10_p  improved
    original  CCBDAWWAGG         -6.8     -6.3              no
    nearby    TTNCCYNWTTVGGNHA   -29.5    -24.5             yes
    short     TTDCCNAAANRGGNAA   -37.2    -22.0             yes
    long      WTTDCCNAAANRGGNAA  -38.7    -22.0             yes
    returned  WTTDCCNAAANRGGNAA  -38.7    -22.0             yes

=================================== ==================================================================
stage                               *original*; *nearby*, the best new motif; *short* and *long*, the
                                    best rebuilt ones; *returned*, the best of these or the original
log10_p                             The paper's figure, at the best sample size. Circular once refined
held_out_log10_p                    The figure to quote. It allows for the choice of sample size, for
                                    promoter composition and for shared promoters
improved                            Whether the held-out figure beats the original's, as above
sample_size, genes_in_sample, hits  The best sample, its size with ties, and the set's genes in it
genes_in_set, population            The other counts behind log10_p
similarity, offset                  The matrix's correlation with the original's, and where it starts
=================================== ==================================================================

The sites are those of the returned motif at p < 1e-4.

@SITES_HELP@

**Limits**

- The held-out figure moves by a few units with the seed. A small set may have too few sites to show a gain.
- It does not allow for having picked the motif and set from many: see the q-value of *Assess motifs* for that.
- A new motif may be another factor's that lies near the matches. The tool warns when similarity is below 0.6.
    ]]></help>
    <citations>
        <expand macro="cite_jakt"/>
    </citations>
</tool>
