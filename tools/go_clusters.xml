<tool id="motifgauge_go_clusters" name="GO clusters" version="@TOOL_VERSION@" profile="@PROFILE@" license="MIT">
    <description>group changed genes by the processes enriched among them (Chen 2004)</description>
    <macros>
        <import>macros.xml</import>
        <import>macros_go.xml</import>
    </macros>
    <expand macro="topics"/>
    <edam_operations>
        <edam_operation>operation_2436</edam_operation>
    </edam_operations>
    <expand macro="runtime"/>
    <command detect_errors="exit_code"><![CDATA[
        #from shlex import quote
        @RUN@ go-clusters
        @SELECTION@
        @GENE_SETS@
        @CATEGORIES@
        @PROMOTERS@
        @GENE_NAMES@
        @CLUSTERING@
        @OUTPUTS@
    ]]></command>
    <inputs>
        <expand macro="selection" help="Its changed genes are clustered, and its measured genes are the universe."/>
        <expand macro="categories"/>
        <expand macro="optional_promoters"/>
        <expand macro="gene_sets" help="If given, each of these is clustered instead of the changed genes."/>
        <expand macro="gene_names"/>
        <expand macro="extra_outputs">
            <option value="summary" selected="true">Each cluster's terms, counts, significance and polarity</option>
            <option value="plot" selected="true">A plot of which cluster contains which</option>
        </expand>
        <expand macro="clustering"/>
    </inputs>
    <outputs>
        <expand macro="main_output" label="gene sets"/>
        <expand macro="extra_output" name="summary" label="summary"/>
        <expand macro="extra_output" name="plot" label="plot" format="png"/>
        <expand macro="notes_output"/>
    </outputs>
    <tests>
        <!-- The process planted among the direct targets is the best cluster of the down genes. -->
        <test expect_num_outputs="3">
            <param name="selection" value="selection.tsv"/>
            <conditional name="categories">
                <param name="source" value="history"/>
                <param name="ontology" value="ontology.obo"/>
                <param name="annotations" value="annotations.gaf" ftype="txt"/>
            </conditional>
            <conditional name="promoters_source">
                <param name="promoters" value="promoters.fa"/>
            </conditional>
            <output name="out" ftype="tsv">
                <assert_contents>
                    <has_line_matching expression="down_1\tSIM\d+\tsimulated direct response" min="30"/>
                </assert_contents>
            </output>
            <output name="summary" ftype="tsv">
                <assert_contents>
                    <has_line_matching expression="down_1\tdown\tGO:9000007\t.*\t--\t.*"/>
                </assert_contents>
            </output>
            <output name="plot" ftype="png">
                <assert_contents>
                    <has_image_width width="1200"/>
                </assert_contents>
            </output>
        </test>
        <!-- With GMT and too high a bar, nothing significant is a result, with its reason. -->
        <test expect_num_outputs="1">
            <param name="gene_sets" value="gene_sets.tsv"/>
            <conditional name="categories">
                <param name="source" value="gmt"/>
                <param name="gmt" value="processes.gmt" ftype="txt"/>
            </conditional>
            <conditional name="promoters_source">
                <param name="source" value="none"/>
            </conditional>
            <param name="extra_outputs" value_json="[]"/>
            <section name="clustering">
                <param name="min_genes" value="100"/>
            </section>
            <output name="out">
                <assert_contents>
                    <has_n_lines n="1"/>
                </assert_contents>
            </output>
            <assert_stdout>
                <has_text text="--min-genes"/>
            </assert_stdout>
        </test>
    </tests>
    <help><![CDATA[
**What it does**

A mutant changes its factor's direct targets and many other genes. Direct targets often share a process, so a motif that
is lost among all the changed genes can stand out in one process. This tool finds those groups.

Each Gene Ontology term, with the terms below it (*is a* and *part of*), is tested for holding more of the changed genes
than chance would give (hypergeometric test). All changed genes, the up genes and the down genes are tested separately.
Terms that hold exactly the same changed genes become one cluster.

**Input**

A selection, and an ontology with annotations or a GMT file. Genes are matched by id, symbol or synonym. GO annotations
have no Ensembl ids, so a human or mouse table needs the output of *Cut promoters*, or a GTF under *Gene names*.

Give the promoters if you have them. The q-values then allow for genes that were selected for their GC content or
promoter length, and count two divergent genes once. The p-values stay the paper's.

**Output**

The clusters as gene sets, ready for *Enrich words*, *Assess motifs* or *Discover motifs*::

    set     gene     description
    down_1  YBR244W  cellular detoxification

The summary has a row for each cluster:

================================ ================================================================================
Column                           Meaning
================================ ================================================================================
set, direction, source           The cluster's name, and the list that it came from
term, term_name                  Its most significant term; *terms* and *term_names* have all with these genes
genes, up, down                  Genes in the cluster
p_value, q_value                 The raw p-value, and the false discovery rate over all terms and lists
polarity                         ``++`` all up, ``+`` at least 80% up; ``--`` and ``-`` likewise for down
contains                         The clusters of the same list that lie wholly within this one
list_genes, term_genes, universe The other counts behind the p-value
================================ ================================================================================

If no cluster passes, the tables hold only their header, and the dataset's info says why.
    ]]></help>
    <citations>
        <expand macro="cite_chen"/>
    </citations>
</tool>
