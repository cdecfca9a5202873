<tool id="motifgauge_promoters" name="Cut promoters" version="@TOOL_VERSION@" profile="@PROFILE@" license="MIT">
    <description>from a genome and its gene annotation</description>
    <macros>
        <import>macros.xml</import>
    </macros>
    <expand macro="topics"/>
    <edam_operations>
        <edam_operation>operation_0369</edam_operation>
    </edam_operations>
    <expand macro="runtime"/>
    <command detect_errors="exit_code"><![CDATA[
        @RUN@ promoters
        #if $genome_source.source == 'history'
            --genome '$genome_source.genome'
        #else if $genome_source.source != 'annotation'
            --genome '$genome_source.genome.fields.path'
        #end if
        #if $annotation_source.source == 'history'
            --annotation '$annotation_source.annotation'
        #else
            --annotation '$annotation_source.annotation.fields.path'
        #end if
        #if str($length)
            --length $length
        #end if
        #if str($advanced.downstream)
            --downstream $advanced.downstream
        #end if
        --anchor $advanced.anchor
        --mask $advanced.mask
        $advanced.clip
        $advanced.coding_only
        @OUTPUTS@
    ]]></command>
    <inputs>
        <conditional name="genome_source">
            <param name="source" type="select" label="Genome from">
                <option value="history" selected="true">My history</option>
                <option value="all_fasta">This server's genomes (FASTA)</option>
                <option value="twobit">This server's genomes (2bit)</option>
                <option value="annotation">The end of the GFF annotation, as in SGD's</option>
            </param>
            <when value="history">
                <param argument="--genome" type="data" format="fasta,fasta.gz,twobit" label="Genome" help="For an animal or a plant, take one with its repeats in lower case."/>
            </when>
            <when value="all_fasta">
                <param argument="--genome" type="select" label="Genome">
                    <options from_data_table="all_fasta">
                        <validator type="no_options" message="This server has no FASTA genomes; use one from your history."/>
                    </options>
                </param>
            </when>
            <when value="twobit">
                <param argument="--genome" type="select" label="Genome">
                    <options from_data_table="twobit">
                        <validator type="no_options" message="This server has no 2bit genomes; use one from your history."/>
                    </options>
                </param>
            </when>
            <when value="annotation"/>
        </conditional>
        <conditional name="annotation_source">
            <param name="source" type="select" label="Gene annotation from">
                <option value="history" selected="true">My history</option>
                <option value="installed">This server's annotations</option>
            </param>
            <when value="history">
                <param argument="--annotation" type="data" format="gtf,gtf.gz,gff3,gff3.gz,gff,bed,tabular" label="Gene annotation" help="GTF, GFF3, BED or a UCSC gene table, for the same assembly as the genome."/>
            </when>
            <when value="installed">
                <param argument="--annotation" type="select" label="Gene annotation">
                    <options from_data_table="gene_sets">
                        <validator type="no_options" message="This server has no annotations; use one from your history."/>
                    </options>
                </param>
            </when>
        </conditional>
        <param argument="--length" type="integer" min="1" max="100000" optional="true" label="Bases before the start site" help="Leave empty to suit the organism."/>
        <expand macro="extra_outputs">
            <option value="summary">Each promoter's position, clipping and overlaps</option>
        </expand>
        <section name="advanced" title="Advanced options">
            <param argument="--anchor" type="select" label="Start site">
                <option value="auto" selected="true">To suit the organism</option>
                <option value="start-codon">The start codon</option>
                <option value="transcript-start">The start of the canonical transcript</option>
            </param>
            <param argument="--downstream" type="integer" min="0" max="100000" optional="true" label="Bases from the start site on" help="If empty: 200 in the default window for animals and plants, otherwise none."/>
            <param argument="--mask" type="select" label="Repeats">
                <option value="auto" selected="true">Mask them, except in compact genomes</option>
                <option value="repeats">Mask them</option>
                <option value="none">Keep them</option>
            </param>
            <param argument="--clip" type="boolean" truevalue="--clip" falsevalue="" checked="false" label="Stop each promoter at the neighbouring gene"/>
            <param argument="--coding-only" type="boolean" truevalue="--coding-only" falsevalue="" checked="false" label="Only genes that code for a protein"/>
        </section>
    </inputs>
    <outputs>
        <expand macro="main_output" label="promoters" format="fasta"/>
        <expand macro="extra_output" name="summary" label="positions"/>
        <expand macro="notes_output"/>
    </outputs>
    <tests>
        <!-- A compact genome gets 700 bases before the start codon; the headers carry position and symbol. -->
        <test expect_num_outputs="1">
            <conditional name="genome_source">
                <param name="genome" value="genome.fa.gz" ftype="fasta.gz"/>
            </conditional>
            <conditional name="annotation_source">
                <param name="annotation" value="annotation.gff3.gz" ftype="gff3.gz"/>
            </conditional>
            <output name="out" ftype="fasta">
                <assert_contents>
                    <has_line line="&gt;SIM0001 sim1:21-720(+) names=SYN1"/>
                    <has_n_lines n="1000"/>
                </assert_contents>
            </output>
        </test>
        <!-- Galaxy's standard tables serve, and a window past a chromosome's start is marked. -->
        <test expect_num_outputs="2">
            <conditional name="genome_source">
                <param name="source" value="all_fasta"/>
                <param name="genome" value="simulated"/>
            </conditional>
            <conditional name="annotation_source">
                <param name="source" value="installed"/>
                <param name="annotation" value="simulated"/>
            </conditional>
            <param name="length" value="800"/>
            <param name="extra_outputs" value="summary"/>
            <section name="advanced">
                <param name="downstream" value="3"/>
            </section>
            <output name="out" ftype="fasta">
                <assert_contents>
                    <has_line line="&gt;SIM0001 sim1:1-723(+) names=SYN1 downstream=3 clipped=chromosome_end"/>
                    <has_text_matching expression="ATG\n" n="500"/>
                </assert_contents>
            </output>
            <output name="summary" ftype="tsv">
                <assert_contents>
                    <has_text_matching expression="SIM0001\tSYN1\tsim1\t1\t723\t\+\t723\t0\tchromosome_end"/>
                </assert_contents>
            </output>
        </test>
        <!-- A GFF without sequence is no genome. -->
        <test expect_failure="true">
            <conditional name="genome_source">
                <param name="source" value="annotation"/>
            </conditional>
            <conditional name="annotation_source">
                <param name="source" value="installed"/>
                <param name="annotation" value="simulated"/>
            </conditional>
            <assert_stderr>
                <has_text text="holds no genome"/>
            </assert_stderr>
        </test>
    </tests>
    <help><![CDATA[
**What it does**

Cuts one promoter for each gene, on the gene's strand. The window is chosen from the annotation, and the
dataset's details say which it was:

============================== ======================================================= ========
Genome                         Window                                                  Repeats
============================== ======================================================= ========
Compact, such as yeast         700 bases before the start codon                        kept
An animal's or a plant's       -1000 to +200 around the canonical transcript's start   masked
============================== ======================================================= ========

The canonical transcript is the one that Ensembl, MANE or RefSeq marks; failing that, the one with the longest
coding sequence.

**Inputs**

A genome (FASTA or 2bit) and an annotation of the same assembly, from Ensembl, GENCODE, NCBI, UCSC or an
organism's own database. ``chr1`` matches ``1``, and ``chrM`` matches ``MT`` and ``Mito``.

**Outputs**

FASTA. Each header gives the position, counted from 1, and the gene's other names, so that the other tools can
match symbols and give genome coordinates::

    >YAL003W chrI:141474-142173(+) names=EFB1|TEF5

``downstream=200`` says that the last 200 bases lie from the start site on, and ``clipped=`` why a promoter is
short. The optional table has ``gene``, ``symbol``, ``chromosome``, ``start``, ``end``, ``strand``, ``length``,
``unknown_bases`` (masked or N), ``clipped`` and ``overlaps``, the number of other promoters that share bases with it.

**Limits**

- A gene with several promoters gets only its canonical one.
- Repeats are known by their lower case. Ensembl's ``dna`` files have none; take ``dna_sm``.
- A BED file with six columns has no start codons, so each row's start is the start site.
    ]]></help>
    <citations>
        <expand macro="cite_chen"/>
    </citations>
</tool>
