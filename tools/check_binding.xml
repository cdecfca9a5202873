<tool id="motifgauge_check_binding" name="Check binding" version="@TOOL_VERSION@" profile="@PROFILE@" license="MIT">
    <description>of gene sets and a motif's carriers in ChIP data</description>
    <macros>
        <import>macros.xml</import>
        <import>macros_motifs.xml</import>
        <import>macros_sites.xml</import>
    </macros>
    <expand macro="topics"/>
    <edam_operations>
        <edam_operation>operation_2436</edam_operation>
    </edam_operations>
    <expand macro="runtime"/>
    <command detect_errors="exit_code"><![CDATA[
        #from shlex import quote
        @RUN@ check-binding
        @GENE_SETS@
        --binding '$binding'
        #if str($factor)
            --factor=${quote(str($factor))}
        #end if
        --binding-p $binding_p
        @SELECTION@
        @PROMOTERS@
        @MOTIFS@
        @GENE_NAMES@
        #if str($advanced.motif)
            --motif=${quote(str($advanced.motif))}
        #end if
        --site-p $advanced.site_p
        @OUTPUTS@
    ]]></command>
    <inputs>
        <expand macro="gene_sets" help="Without them, the selection's changed genes are tested as a whole, up and down."/>
        <param argument="--binding" type="data" format="tsv,tabular,csv,txt,xlsx,bed,encodepeak" label="Binding data" help="A table of genes by factors with p-values, a list of targets, or peaks."/>
        <param argument="--factor" type="text" value="" optional="true" label="Factors" help="Names from the binding table, with commas between. Leave empty for all.">
            <expand macro="verbatim_text"/>
        </param>
        <param argument="--binding-p" type="float" min="0" max="1" value="0.001" label="A gene is bound when its p-value is below"/>
        <expand macro="selection" help="It gives the genes to compare with, and each gene's expression."/>
        <expand macro="optional_promoters"/>
        <expand macro="optional_motifs" help="Their carriers are tested too, and their sites are listed. They need promoters."/>
        <expand macro="gene_names"/>
        <expand macro="extra_outputs">
            <option value="plot" selected="true">Plot of the best tests</option>
            <option value="genes" selected="true">Each gene's expression, binding and site positions</option>
            <expand macro="site_choices"/>
        </expand>
        <section name="advanced" title="Advanced options">
            <param argument="--motif" type="text" value="" optional="true" label="Motifs to use" help="Ids or names, with commas between. Leave empty for all.">
                <expand macro="verbatim_text"/>
            </param>
            <param argument="--site-p" type="float" min="0" max="0.01" value="0.0001" label="A site's p-value must be below" help="A motif's best possible match always counts."/>
        </section>
    </inputs>
    <outputs>
        <expand macro="main_output" label="tests"/>
        <expand macro="extra_output" name="plot" label="plot" format="png"/>
        <expand macro="extra_output" name="genes" label="genes"/>
        <expand macro="site_outputs"/>
        <expand macro="notes_output"/>
    </outputs>
    <tests>
        <!-- The direct targets are bound by their factor, and their sites are listed. -->
        <test expect_num_outputs="3">
            <param name="gene_sets" value="gene_sets.tsv" ftype="tsv"/>
            <param name="binding" value="binding.tsv" ftype="tsv"/>
            <param name="factor" value="direct"/>
            <conditional name="promoters_source">
                <param name="source" value="installed"/>
                <param name="promoters" value="simulated"/>
            </conditional>
            <conditional name="motifs_source">
                <param name="source" value="installed"/>
                <param name="motifs" value="simulated"/>
            </conditional>
            <section name="advanced">
                <param name="motif" value="M1"/>
            </section>
            <output name="out" ftype="tsv">
                <assert_contents>
                    <has_text_matching expression="\ndirect\t\tdirect\t40\t30\t"/>
                    <has_n_lines n="6"/>
                </assert_contents>
            </output>
            <output name="plot" ftype="png">
                <assert_contents>
                    <has_image_width width="1200"/>
                </assert_contents>
            </output>
            <output name="genes" ftype="tsv">
                <assert_contents>
                    <has_text_matching expression="bound_by\tdirect_binding_p\tM1_forward\tM1_reverse\n"/>
                </assert_contents>
            </output>
        </test>
        <!-- A factor that is not in the table is refused, and its name stays text. -->
        <test expect_failure="true">
            <param name="gene_sets" value="gene_sets.tsv" ftype="tsv"/>
            <param name="binding" value="binding.tsv" ftype="tsv"/>
            <param name="factor" value="it's $HOME"/>
            <conditional name="promoters_source">
                <param name="source" value="none"/>
            </conditional>
            <assert_stderr>
                <has_text text="has no factor &quot;it's $HOME&quot;"/>
            </assert_stderr>
        </test>
    </tests>
    <help><![CDATA[
**What it does**

Expression shows which genes respond to a factor; ChIP shows which it binds. This tool gives the share of each gene set
that is bound, and tests it against all other measured genes. With motifs, it does the same for the genes that carry
each motif, in the whole genome and within each set.

**Binding data**

A table of genes by factors, holding p-values, or yes and no (or 1 and 0)::

    gene     SWI4     MBP1
    YBL002W  0.0011   0.0039
    YGR109C  5.7e-05  1.1e-08

Or a list of one factor's targets; or the columns ``factor`` and ``gene``; or peaks in BED format. Peaks need promoters
from **Cut promoters**, for the same assembly; a gene is bound when a peak overlaps its promoter.

**Outputs**

========================================= ==================================================================
Column                                    Meaning
========================================= ==================================================================
set, motif                                The genes tested: a set, a motif's carriers, or those in both
factor                                    From the binding data
genes, bound, share                       How many of them were measured, and are bound
other_genes, other_bound, other_share     The same for all other genes
independent_genes, independent_bound      Counting only one of any genes that share a promoter
p_value                                   Hypergeometric, counting every gene
q_value                                   False discovery rate over all rows, from the independent counts
========================================= ==================================================================

The table of genes follows Chen's Tables 3 and 4: each gene's expression, the factors that bind it, their p-values, and
the positions of each motif's sites on the forward and reverse strand. The base before the start site is -1.

@SITES_HELP@

**Limits**

- Without promoters, two neighbours that share one bound region count twice.
- Active promoters are bound by many factors in most ChIP experiments. Compare factors before you trust one.
- The table of genes takes at most 50 motifs.
    ]]></help>
    <citations>
        <expand macro="cite_chen"/>
    </citations>
</tool>
