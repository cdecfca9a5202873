<tool id="motifgauge_cluster_profiles" name="Cluster profiles" version="@TOOL_VERSION@" profile="@PROFILE@" license="MIT">
    <description>of gene expression, or describe your own clusters</description>
    <macros>
        <import>macros.xml</import>
        <import>macros_scanning.xml</import>
    </macros>
    <expand macro="topics"/>
    <edam_operations>
        <edam_operation>operation_0313</edam_operation>
    </edam_operations>
    <expand macro="runtime"/>
    <command detect_errors="exit_code"><![CDATA[
        #from shlex import quote
        @RUN@ cluster-profiles
        @PROFILES@
        @GENE_SETS@
        #if $promoters
            --promoters '$promoters'
        #end if
        @GENE_NAMES@
        --clusters $clusters
        --most-variable $most_variable
        #if $show_sets
            --show-sets=${quote(str($show_sets))}
        #end if
        #if $show_genes
            --show-genes=${quote(str($show_genes))}
        #end if
        --restarts $advanced.restarts
        --seed $advanced.seed
        @OUTPUTS@
    ]]></command>
    <inputs>
        <expand macro="profiles" help="Log ratios, log expression or counts; values may be missing."/>
        <expand macro="gene_sets" help="Your own clusters. Without them, the profiles are clustered by k-means."/>
        <param argument="--clusters" type="integer" min="2" max="1000" value="30" label="Clusters to make"/>
        <param argument="--most-variable" type="float" min="0" max="1" value="0.5" label="Share of the genes to cluster" help="The most variable are taken; the others form the secondary set."/>
        <param argument="--promoters" type="data" format="fasta,fasta.gz" optional="true" label="Use only genes that have one of these promoters" help="As the paper does."/>
        <expand macro="gene_names"/>
        <expand macro="extra_outputs">
            <option value="plot" selected="true">A plot of the mean profiles</option>
            <option value="means">The mean profiles, as a table</option>
            <option value="secondary">The secondary set: the genes left out, each under its nearest cluster</option>
        </expand>
        <expand macro="optional_text" argument="--show-sets" label="Clusters to plot" help="Such as 2,7,11,14. Leave empty for all."/>
        <expand macro="optional_text" argument="--show-genes" label="Genes to draw over the mean profiles" help="Such as HCM1,FKH1."/>
        <section name="advanced" title="Advanced options">
            <expand macro="profile_rule"/>
            <param argument="--restarts" type="integer" min="1" max="1000" value="10" label="Runs of k-means" help="The tightest is kept."/>
            <expand macro="seed"/>
        </section>
    </inputs>
    <outputs>
        <expand macro="main_output" label="clusters"/>
        <expand macro="extra_output" name="plot" label="mean profiles" format="png"/>
        <expand macro="extra_output" name="means" label="table of mean profiles"/>
        <expand macro="extra_output" name="secondary" label="secondary set"/>
        <expand macro="notes_output"/>
    </outputs>
    <tests>
        <!-- Half of 500 genes make five clusters of twelve time points, and the other half the secondary set. -->
        <test expect_num_outputs="4">
            <param name="profiles" value="profiles.tsv"/>
            <param name="clusters" value="5"/>
            <param name="show_genes" value="SIM0002"/>
            <param name="extra_outputs" value="plot,means,secondary"/>
            <output name="out">
                <assert_contents>
                    <has_n_lines n="251"/>
                </assert_contents>
            </output>
            <output name="means">
                <assert_contents>
                    <has_n_lines n="61"/>
                </assert_contents>
            </output>
            <output name="secondary">
                <assert_contents>
                    <has_n_lines n="251"/>
                </assert_contents>
            </output>
        </test>
        <!-- A column that is not there is named in the refusal, as typed. -->
        <test expect_failure="true">
            <param name="profiles" value="profiles.tsv"/>
            <param name="columns" value="t0,$it's"/>
            <assert_stderr>
                <has_text text="has no column &quot;$it's&quot;"/>
            </assert_stderr>
        </test>
    </tests>
    <help><![CDATA[
**What it does**

Scales each gene's profile to mean 0 and variance 1, keeps the most variable genes, and clusters them by k-means. With
your own clusters, it describes those instead. The clusters can go to *Assess motifs* and to the suite's other tools.

The *secondary set* gives each gene that is in no cluster to the cluster with the nearest mean profile. Assess it on its
own: if the same motifs match the same clusters there, the filter threw regulated genes away.

**Input**

At least three columns of numbers; NA or an empty cell is a missing value::

    gene       t0      t10     t20
    YAL001C    -0.19   -0.77   NA
    YAL002W    0.83    -0.01   -0.77

Counts are normalised by each column's median ratio and logged as log2(x + 1). A gene on several rows gets their
median. Flat profiles, and those with too many gaps, are left out and counted.

**Outputs**

The clusters and the secondary set have the columns *set* and *gene*. New clusters are numbered from the largest.
The table of mean profiles has *set*, *sample*, *mean*, *sd* and *genes*, the number with a value.

In the plot, a named gene is drawn over its own cluster, or else over the nearest one shown.

**Limits**

k-means makes as many clusters as you ask for, whether or not the data has them. Filter out genes with very low counts
first: their logarithms vary most, by chance alone. The plot shows at most 100 clusters.
    ]]></help>
    <citations>
        <expand macro="cite_jakt"/>
    </citations>
</tool>
