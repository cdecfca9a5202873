<tool id="motifgauge_select_genes" name="Select genes" version="@TOOL_VERSION@" profile="@PROFILE@" license="MIT">
    <description>that went up, went down or stayed unchanged in an experiment</description>
    <macros>
        <import>macros.xml</import>
    </macros>
    <expand macro="topics"/>
    <edam_operations>
        <edam_operation>operation_3695</edam_operation>
    </edam_operations>
    <expand macro="runtime"/>
    <command detect_errors="exit_code"><![CDATA[
        #from shlex import quote
        @RUN@ select-genes
        #if $input.kind == 'table'
            --expression '$input.expression'
            --min-fold $input.min_fold
            --max-p $input.max_p
            --p-kind $input.p_kind
            #if $input.contrast
                --contrast=${quote(str($input.contrast))}
            #end if
        #else
            --genes '$input.genes'
            #if $input.universe
                --universe '$input.universe'
            #end if
        #end if
        #if $layout.sheet
            --sheet=${quote(str($layout.sheet))}
        #end if
        #if $layout.gene_column
            --gene-column=${quote(str($layout.gene_column))}
        #end if
        #if $layout.fold_column
            --fold-column=${quote(str($layout.fold_column))}
        #end if
        #if $layout.p_column
            --p-column=${quote(str($layout.p_column))}
        #end if
        --log-base $layout.log_base
        --header $layout.header
        --background-p $advanced.background_p
        --background-size $advanced.background_size
        --seed $advanced.seed
        @OUTPUTS@
    ]]></command>
    <inputs>
        <conditional name="input">
            <param name="kind" type="select" label="I have">
                <option value="table" selected="true">A table of fold changes, such as a DESeq2, edgeR or limma result</option>
                <option value="list">A plain list of genes</option>
            </param>
            <when value="table">
                <param argument="--expression" type="data" format="tabular,tsv,csv,txt,xlsx,excel.xls" label="Expression table" help="All measured genes, not only the significant ones."/>
                <param argument="--min-fold" type="float" min="1" value="1.5" label="A changed gene goes up or down at least this many fold"/>
                <param argument="--max-p" type="float" min="0" max="1" value="0.05" label="and has a p-value below"/>
                <param argument="--p-kind" type="select" label="Which p-value">
                    <option value="raw" selected="true">Raw</option>
                    <option value="adjusted">Adjusted</option>
                </param>
                <expand macro="optional_text" argument="--contrast" label="Comparison" help="Only if the table holds several: its name, a part of it, or its number."/>
            </when>
            <when value="list">
                <param argument="--genes" type="data" format="txt,tabular,tsv,csv,xlsx" label="Genes" help="One on each line, the strongest first."/>
                <param argument="--universe" type="data" format="txt,tabular,tsv,csv,xlsx" optional="true" label="Universe" help="All the genes that could have been listed. Without it, later tools compare the list with all genes."/>
            </when>
        </conditional>
        <expand macro="extra_outputs">
            <option value="plot" selected="true">A volcano plot</option>
        </expand>
        <section name="layout" title="If the table is not recognised">
            <expand macro="optional_text" argument="--sheet" label="Sheet" help="For a workbook with several tables."/>
            <expand macro="optional_text" argument="--gene-column" label="Column of gene names" help="Its name or number."/>
            <expand macro="optional_text" argument="--fold-column" label="Column of fold changes" help="Its name or number."/>
            <expand macro="optional_text" argument="--p-column" label="Column of p-values" help="Its name or number, or 'none'."/>
            <param argument="--log-base" type="select" label="The fold changes are">
                <option value="auto" selected="true">As their column's name and values show</option>
                <option value="2">log2</option>
                <option value="10">log10</option>
                <option value="e">Natural logarithms</option>
                <option value="none">Plain ratios</option>
            </param>
            <param argument="--header" type="select" label="The first row names the columns">
                <option value="auto" selected="true">If it has text over numbers</option>
                <option value="yes">Yes</option>
                <option value="no">No</option>
            </param>
        </section>
        <section name="advanced" title="Advanced options">
            <param argument="--background-p" type="float" min="0" max="1" value="0.5" label="A background gene's p-value is above"/>
            <param argument="--background-size" type="integer" min="1" value="2000" label="Background genes to take, the least changed first"/>
            <expand macro="seed"/>
        </section>
    </inputs>
    <outputs>
        <expand macro="main_output" label="selection"/>
        <expand macro="extra_output" name="plot" label="volcano plot" format="png"/>
        <expand macro="notes_output"/>
    </outputs>
    <tests>
        <!-- A DESeq2 table is recognised, and a column's name reaches the command as typed. -->
        <test expect_num_outputs="2">
            <conditional name="input">
                <param name="kind" value="table"/>
                <param name="expression" value="expression.tsv"/>
                <param name="contrast" value="it's $HOME; `x`"/>
            </conditional>
            <output name="out" ftype="tsv">
                <assert_contents>
                    <has_n_lines n="501"/>
                    <has_text text="&#9;up&#9;" n="50"/>
                    <has_text text="&#9;down&#9;" n="52"/>
                </assert_contents>
            </output>
            <output name="plot" ftype="png">
                <assert_contents>
                    <has_image_width width="900"/>
                </assert_contents>
            </output>
            <assert_command>
                <has_text text="--contrast='it'&quot;'&quot;'s $HOME; `x`'"/>
            </assert_command>
            <assert_stdout>
                <has_text text="log2 fold change log2FoldChange; p pvalue"/>
            </assert_stdout>
        </test>
        <!-- A column that is no p-value is refused, with its line. -->
        <test expect_failure="true" expect_exit_code="1">
            <conditional name="input">
                <param name="kind" value="table"/>
                <param name="expression" value="expression.tsv"/>
            </conditional>
            <section name="layout">
                <param name="p_column" value="baseMean"/>
            </section>
            <assert_stderr>
                <has_text text="line 2, column baseMean"/>
            </assert_stderr>
        </test>
    </tests>
    <help><![CDATA[
**What it does**

Sorts the genes of an experiment into *up*, *down*, unchanged *background* and *other*. The result, a *selection*, is
what the other motifgauge tools take. It also tells them which genes were measured, so give the whole table.

The background is the 2,000 least changed genes with p > 0.5, filled up with the next least changed if there are fewer.

**Input**

Results of DESeq2 (with or without a header), edgeR, limma, Cuffdiff, GEO2R, sleuth and Seurat are recognised, as text or
as a workbook; so are fold changes without p-values. Expand the output in your history to see which columns were used. ::

    gene     log2FoldChange  pvalue
    YML007W  -8.56           1.2e-82
    YAL001C  0.01            0.97

- A gene that lacks the fold change or the p-value in use is left out, and counted.
- A gene on several rows gets the medians of its values.
- A table of significant genes only is treated as a list with directions, and compared with all genes.

**Output**

================ ==========================================================================
Column           Meaning
================ ==========================================================================
gene             As in your table
class            ``up``, ``down``, ``background`` or ``other``; a plain list's genes are ``up``
log2_fold_change Converted to log2 where need be
p_value          The p-value in use
universe         ``measured``, or ``unknown`` where the rows are not all the measured genes
================ ==========================================================================
    ]]></help>
    <citations>
        <expand macro="cite_chen"/>
    </citations>
</tool>
