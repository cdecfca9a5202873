<tool id="motifgauge_reference" name="Get reference data" version="@TOOL_VERSION@" profile="@PROFILE@" license="MIT">
    <description>for an organism: promoters, Gene Ontology and annotations</description>
    <macros>
        <import>macros.xml</import>
    </macros>
    <expand macro="topics"/>
    <edam_operations>
        <edam_operation>operation_2422</edam_operation>
    </edam_operations>
    <expand macro="runtime"/>
    <command detect_errors="exit_code"><![CDATA[
        #set $id = str($organism)
        #set $installed_promoters = $__get_data_table_entry__('motifgauge_promoters', 'value', $id, 'path')
        #set $installed_ontology = $__get_data_table_entry__('motifgauge_go', 'value', $id, 'ontology_path')
        #set $installed_annotations = $__get_data_table_entry__('motifgauge_go', 'value', $id, 'annotations_path')
        @RUN@ reference
        #if $installed_promoters
            --promoters '$installed_promoters'
        #end if
        #if $installed_ontology
            --ontology '$installed_ontology'
            --annotations '$installed_annotations'
        #end if
        #if $download and not ($installed_promoters and $installed_ontology)
            --organism '$id'
        #end if
        --out-dir reference
        --out-notes notes
    ]]></command>
    <inputs>
        <param argument="--organism" type="select" label="Organism">
            <options from_data_table="motifgauge_promoters">
                <column name="value" index="0"/>
                <column name="name" index="2"/>
                <filter type="add_value" value="yeast" name="Budding yeast (Saccharomyces cerevisiae)"/>
                <filter type="add_value" value="fission_yeast" name="Fission yeast (Schizosaccharomyces pombe)"/>
                <filter type="add_value" value="human" name="Human"/>
                <filter type="add_value" value="mouse" name="Mouse"/>
                <filter type="add_value" value="fly" name="Fruit fly (Drosophila melanogaster)"/>
                <filter type="add_value" value="worm" name="Worm (Caenorhabditis elegans)"/>
                <filter type="add_value" value="arabidopsis" name="Arabidopsis thaliana"/>
                <filter type="unique_value" column="0"/>
            </options>
        </param>
        <param name="download" type="boolean" checked="true" label="Download what this server has not installed" help="From Ensembl and the Gene Ontology Consortium. The human and mouse genomes are nearly 1 GB each."/>
    </inputs>
    <outputs>
        <data name="promoters" format="fasta" from_work_dir="reference/promoters.fa" label="${tool.name}: ${organism} promoters"/>
        <data name="ontology" format="obo" from_work_dir="reference/ontology.obo" label="${tool.name}: Gene Ontology"/>
        <data name="annotations" format="txt" from_work_dir="reference/annotations.gaf" label="${tool.name}: ${organism} GO annotations"/>
        <data name="sources" format="tsv" from_work_dir="reference/sources.tsv" label="${tool.name}: ${organism} sources"/>
        <data name="notes" format="tsv" from_work_dir="notes" label="${tool.name}: ${organism} notes"/>
    </outputs>
    <tests>
        <!-- Installed data reaches the history, with no download. -->
        <test expect_num_outputs="5">
            <param name="organism" value="simulated"/>
            <param name="download" value="false"/>
            <output name="promoters" file="promoters.fa" ftype="fasta"/>
            <output name="ontology" file="ontology.obo" ftype="obo"/>
            <output name="annotations" file="annotations.gaf" ftype="txt"/>
        </test>
        <!-- An organism that is not installed is on offer, and is not downloaded when that is declined. -->
        <test expect_failure="true">
            <param name="organism" value="worm"/>
            <param name="download" value="false"/>
            <assert_stderr>
                <has_text text="No promoters are at hand"/>
            </assert_stderr>
        </test>
    </tests>
    <help><![CDATA[
**What it does**

Puts into your history all that the other tools need to know about an organism. It takes what this server has
installed, and downloads the rest: the genome and its genes from Ensembl, and the ontology and annotations from the
Gene Ontology Consortium.

**Outputs**

=============== =====================================================================================
promoters       FASTA, cut with the defaults of **Cut promoters**. It also links gene ids to symbols.
Gene Ontology   OBO
GO annotations  GAF
sources         Each ``file`` with its ``release``, ``source``, date ``retrieved`` and ``sha256``
notes           The window that was cut and the releases, for the report
=============== =====================================================================================

For example, choose *Budding yeast*; give the ontology and annotations to **GO clusters**, and the promoters to
**Enrich words**.

**Limits**

- A download needs a server whose jobs can reach the internet. Otherwise ask its admin to install the organism.
- GO changes every month or so. To repeat an analysis exactly, reuse these datasets.
- For another organism or window, use **Cut promoters** and upload the GO files.
    ]]></help>
    <citations>
        <expand macro="cite_chen"/>
    </citations>
</tool>
