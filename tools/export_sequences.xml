<tool id="motifgauge_export_sequences" name="Export sequences" version="@TOOL_VERSION@" profile="@PROFILE@" license="MIT">
    <description>of each gene set and its background, for MEME, STREME and HOMER</description>
    <macros>
        <import>macros.xml</import>
    </macros>
    <expand macro="topics"/>
    <edam_operations>
        <edam_operation>operation_2121</edam_operation>
    </edam_operations>
    <expand macro="runtime"/>
    <command detect_errors="exit_code"><![CDATA[
        @RUN@ export-sequences
        @PROMOTERS@
        @GENE_SETS@
        @SELECTION@
        @GENE_NAMES@
        --max-background $advanced.max_background
        --seed $advanced.seed
        --out-dir sequences &&
        mkdir -p sequences/foreground sequences/background
    ]]></command>
    <inputs>
        <expand macro="promoters"/>
        <expand macro="gene_sets" help="Without them, the selection's changed genes are exported as a whole, up and down."/>
        <expand macro="selection" help="It gives the background; without it, that is all other promoters."/>
        <expand macro="gene_names"/>
        <section name="advanced" title="Advanced options">
            <param argument="--max-background" type="integer" min="1" value="10000" label="Most background sequences" help="A larger background is cut to a random sample of this size."/>
            <expand macro="seed"/>
        </section>
    </inputs>
    <outputs>
        <collection name="foreground" type="list" label="${tool.name} on ${on_string}: foreground">
            <discover_datasets pattern="(?P&lt;designation&gt;.+)\.fasta" directory="sequences/foreground" format="fasta"/>
        </collection>
        <collection name="background" type="list" label="${tool.name} on ${on_string}: background">
            <discover_datasets pattern="(?P&lt;designation&gt;.+)\.fasta" directory="sequences/background" format="fasta"/>
        </collection>
        <data name="sets" format="tsv" from_work_dir="sequences/sets.tsv" label="${tool.name} on ${on_string}: sets"/>
    </outputs>
    <tests>
        <!-- The two collections have the same elements, and a background holds all promoters but the set's. -->
        <test expect_num_outputs="3">
            <conditional name="promoters_source">
                <param name="source" value="installed"/>
                <param name="promoters" value="simulated"/>
            </conditional>
            <param name="gene_sets" value="gene_sets.tsv" ftype="tsv"/>
            <output_collection name="foreground" type="list" count="2">
                <element name="direct" ftype="fasta">
                    <assert_contents>
                        <has_text text="&gt;" n="40"/>
                    </assert_contents>
                </element>
            </output_collection>
            <output_collection name="background" type="list" count="2">
                <element name="direct" ftype="fasta">
                    <assert_contents>
                        <has_text text="&gt;" n="460"/>
                    </assert_contents>
                </element>
            </output_collection>
        </test>
    </tests>
    <help><![CDATA[
**What it does**

Writes each gene set's promoters, and those of its background, as FASTA for other motif finders. The background is the
selection's unchanged genes or, without a selection, all other promoters. It never holds a gene of the set.

**Outputs**

Two collections with the same elements in the same order. For example, give *foreground* to STREME as its primary
sequences and *background* as its control sequences; Galaxy then runs it once for each set.

An element has its set's name, with ``_`` for any character that a file name should not hold: ``GO:0006333 up`` becomes
``GO_0006333_up``. Names that would then be equal get a number. The table of sets gives each ``set`` with its ``file``,
``foreground_genes`` and ``background_genes``.

**Limits**

- The background is not matched for GC content, and neighbours that share a promoter are both written. Other motif
  finders may count such a site twice.
- Masked repeats are N. Promoters with no other base are left out.
    ]]></help>
    <citations>
        <expand macro="cite_chen"/>
    </citations>
</tool>
