<tool id="motifgauge_assess_motifs" name="Assess motifs" version="@TOOL_VERSION@" profile="@PROFILE@" license="MIT">
    <description>against gene clusters, without a score threshold (Jakt 2001)</description>
    <macros>
        <import>macros.xml</import>
        <import>macros_motifs.xml</import>
        <import>macros_scanning.xml</import>
    </macros>
    <expand macro="topics"/>
    <edam_operations>
        <edam_operation>operation_0239</edam_operation>
        <edam_operation>operation_2436</edam_operation>
    </edam_operations>
    <expand macro="runtime"/>
    <command detect_errors="exit_code"><![CDATA[
        #from shlex import quote
        @RUN@ assess-motifs
        @GENE_SETS@
        @MOTIFS@
        #if $motifs_source.source == 'none'
            --scores '$motifs_source.scores'
            $motifs_source.lower_is_better
        #end if
        @PROMOTERS@
        @SELECTION@
        @PROFILES@
        @GENE_NAMES@
        #if $merge
            --merge=${quote(str($merge))}
        #end if
        @SAMPLES@
        --max-p $advanced.max_p
        --max-q $advanced.max_q
        --min-correlation $advanced.min_correlation
        @BACKGROUND@
        @OUTPUTS@
    ]]></command>
    <inputs>
        <expand macro="gene_sets" optional="false"/>
        <expand macro="motifs_source">
            <token name="last_options">
                <option value="none">A table of scores, from any scanner</option>
            </token>
            <token name="whens">
                <when value="none">
                    <param argument="--scores" type="data" format="tsv,tabular,csv,txt" label="Scores" help="Genes by motifs, as from Scan motifs, or a list of motif, gene and score, as from FIMO."/>
                    <param argument="--lower-is-better" type="boolean" truevalue="--lower-is-better" falsevalue="" checked="false" label="A lower score is a better match" help="As for p-values."/>
                </when>
            </token>
        </expand>
        <expand macro="optional_promoters"/>
        <expand macro="selection" help="Its genes are then the population."/>
        <expand macro="optional_text" argument="--merge" label="Also test these merged sets" help="Such as 7+11+14,2+23."/>
        <expand macro="profiles" optional="true" help="Only to compare the sets that share a motif."/>
        <expand macro="gene_names"/>
        <expand macro="extra_outputs">
            <option value="summary" selected="true">Each motif and set at its best sample size, with q-values</option>
            <option value="heat_map" selected="true">A heat map of the best motifs by the sets</option>
            <option value="plot">A plot of log p by set and sample size</option>
            <option value="clusters">Each set, and whether a motif explains it</option>
            <option value="pairs">Pairs of sets that share a motif, and so may be one</option>
        </expand>
        <section name="advanced" title="Advanced options">
            <expand macro="samples"/>
            <param argument="--max-p" type="float" min="0" max="1" value="0.0001" label="A match needs a p-value below"/>
            <param argument="--max-q" type="float" min="0" max="1" value="0.05" label="A match also needs a q-value of at most"/>
            <param argument="--min-correlation" type="float" min="-1" max="1" value="0.6" label="Two sets may be one if their mean profiles correlate this well"/>
            <expand macro="background"/>
            <expand macro="profile_rule"/>
        </section>
    </inputs>
    <outputs>
        <expand macro="main_output" label="all tests"/>
        <expand macro="extra_output" name="summary" label="summary"/>
        <expand macro="extra_output" name="heat_map" label="heat map" format="png"/>
        <expand macro="extra_output" name="plot" label="log p by sample size" format="png"/>
        <expand macro="extra_output" name="clusters" label="explained sets"/>
        <expand macro="extra_output" name="pairs" label="sets that share a motif"/>
        <expand macro="notes_output"/>
    </outputs>
    <tests>
        <!-- Ten motifs by five clusters and a merged one by nine sizes; a planted motif explains its cluster. -->
        <test expect_num_outputs="6">
            <param name="gene_sets" value="clusters.tsv"/>
            <conditional name="motifs_source">
                <param name="source" value="history"/>
                <param name="motifs" value="motifs.meme" ftype="txt"/>
            </conditional>
            <conditional name="promoters_source">
                <param name="promoters" value="promoters.fa"/>
            </conditional>
            <param name="merge" value="1+2"/>
            <param name="profiles" value="profiles.tsv"/>
            <param name="extra_outputs" value="summary,heat_map,plot,clusters,pairs"/>
            <output name="out">
                <assert_contents>
                    <has_n_lines n="541"/>
                </assert_contents>
            </output>
            <output name="summary">
                <assert_contents>
                    <has_n_lines n="61"/>
                    <has_line_matching expression="C1\t[^\t]*\t1\t.*\tstrong\t.*"/>
                </assert_contents>
            </output>
            <output name="clusters">
                <assert_contents>
                    <has_line_matching expression="3\t\d+\tyes\t1\tC3\t.*"/>
                </assert_contents>
            </output>
        </test>
        <!-- Another method's p-values serve as scores, without promoters. -->
        <test expect_num_outputs="2">
            <param name="gene_sets" value="gene_sets.tsv"/>
            <conditional name="motifs_source">
                <param name="source" value="none"/>
                <param name="scores" value="binding.tsv"/>
                <param name="lower_is_better" value="true"/>
            </conditional>
            <conditional name="promoters_source">
                <param name="source" value="none"/>
            </conditional>
            <param name="extra_outputs" value="summary"/>
            <output name="summary">
                <assert_contents>
                    <has_line_matching expression="direct\t\tdirect\t.*\tstrong\t.*"/>
                    <has_line_matching expression="direct\t\tindirect\t.*\tnone\t.*"/>
                </assert_contents>
            </output>
        </test>
    </tests>
    <help><![CDATA[
**What it does**

Tests which motifs explain which gene sets. For each motif it ranks the genes by their best site and takes the best
50, 100, ... 600 as samples. A sample takes every gene tied with its last one. A hypergeometric test then asks whether a
set has more genes in a sample than chance would give it. No score threshold is needed.

**Inputs**

Gene sets may be co-expression clusters, GO clusters, or a single list::

    gene       cluster
    YAR007C    2
    YAR018C    7

Give motifs and promoters, or scores from any scanner. Give the promoters beside scores too: they make the q-values safer.

The *population* that is ranked is the selection's genes, if there is a selection. Otherwise it is the genes of the sets
when these are a broad partition (three or more sets that hardly overlap, with 1,000 genes or a quarter of all), and
else all promoters. The notes say which.

**All tests, and the summary**

============================= ==========================================================================
Column                        Meaning
============================= ==========================================================================
sample_size, genes_in_sample  The size asked for, and the real size with ties
hits, genes_in_set            The set's genes in the sample, and in the population
log10_p                       The chance of as many hits; the paper's guide is below -4
q_value                       False discovery rate over all motifs, sets and sizes, against genes of the
                              same GC, CpG and promoter length; genes that share a promoter count once.
                              Values above 0.1 are upper bounds
match                         *strong*: already in the two smallest samples of nine; *weak*: only in larger
                              ones, which hints at a poor motif; *none*: p or q is too large
independent_genes, gc, length The set's make-up, beside that of the other genes
genes                         The hits, from the best score down
============================= ==========================================================================

**Judging the clustering**

A set that no motif explains may not be co-regulated, or its motif may be missing from the library. Two sets that share
a motif, and whose mean profiles correlate, may be one; test them together as a merged set.

**Limits**

A motif that was made from these same genes will match them, whatever it is worth. Motifs times sets times sample
sizes may come to 15 million. The plots show the best 6 and 40 motifs, and the best 60 sets.
    ]]></help>
    <citations>
        <expand macro="cite_jakt"/>
    </citations>
</tool>
