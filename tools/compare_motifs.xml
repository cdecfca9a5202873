<tool id="motifgauge_compare_motifs" name="Compare motifs" version="@TOOL_VERSION@" profile="@PROFILE@" license="MIT">
    <description>with a library or each other, and group them into families</description>
    <macros>
        <import>macros.xml</import>
        <import>macros_motifs.xml</import>
    </macros>
    <expand macro="topics"/>
    <edam_operations>
        <edam_operation>operation_0240</edam_operation>
    </edam_operations>
    <expand macro="runtime"/>
    <command detect_errors="exit_code"><![CDATA[
        @RUN@ compare-motifs
        @MOTIFS@
        @LIBRARY@
        --best-matches $best_matches
        @PROMOTERS@
        @GENE_SETS@
        @GENE_NAMES@
        --match-p $advanced.match_p
        --family-similarity $advanced.family_similarity
        --top-genes $advanced.top_genes
        @OUTPUTS@
    ]]></command>
    <inputs>
        <expand macro="motifs" label="Motifs or words" help="The table from Enrich words will do."/>
        <expand macro="optional_motifs" name="library" label="Library" none="No library: compare the motifs with each other"/>
        <param argument="--best-matches" type="integer" min="1" max="100000" value="5" label="Matches to keep for each motif"/>
        <expand macro="promoters_source">
            <token name="options"><option value="none" selected="true">No promoters: compare only the matrices</option></token>
            <token name="whens"><when value="none"/></token>
        </expand>
        <expand macro="length"/>
        <expand macro="gene_sets" help="With promoters, for the shared genes in each set."/>
        <expand macro="gene_names"/>
        <expand macro="extra_outputs">
            <option value="plot" selected="true">Logos of the best matches, in register</option>
            <option value="families">The motifs, grouped into families</option>
            <option value="family_plot">Logos of the largest families, in register</option>
            <option value="sets">Shared genes in each gene set (needs promoters and gene sets)</option>
        </expand>
        <section name="advanced" title="Advanced options">
            <param argument="--match-p" type="float" min="0" max="1" value="0.01" label="A match's p-value must be at most" help="1 lists the nearest motifs however unlike they are."/>
            <param argument="--family-similarity" type="float" min="0" max="1" value="0.8" label="Least mean similarity within a family"/>
            <param argument="--top-genes" type="integer" min="1" value="200" label="Best-scoring genes that a motif picks" help="Genes tied with the last one are picked too."/>
        </section>
    </inputs>
    <outputs>
        <expand macro="main_output" label="matches"/>
        <expand macro="extra_output" name="plot" label="aligned logos" format="png"/>
        <expand macro="extra_output" name="families" label="families"/>
        <expand macro="extra_output" name="family_plot" label="family logos" format="png"/>
        <expand macro="extra_output" name="sets" label="shared genes by set"/>
        <expand macro="notes_output"/>
    </outputs>
    <tests>
        <!-- The planted Gcn4-like motif finds Gcn4 in the built-in library. -->
        <test expect_num_outputs="2">
            <conditional name="motifs_source">
                <param name="source" value="history"/>
                <param name="motifs" value="motifs.meme"/>
            </conditional>
            <conditional name="library_source">
                <param name="source" value="bundled"/>
                <param name="library" value="jaspar:fungi"/>
            </conditional>
            <output name="out">
                <assert_contents>
                    <has_n_columns n="13"/>
                    <has_line_matching expression="M2\t\S+\t1\tMA0303.3\tGCN4\t.*"/>
                </assert_contents>
            </output>
            <output name="plot">
                <assert_contents>
                    <has_image_width min="1000"/>
                </assert_contents>
            </output>
        </test>
        <!-- A weakened motif matches its original, and the two pick the same genes in their cluster. -->
        <test expect_num_outputs="3">
            <conditional name="motifs_source">
                <param name="source" value="history"/>
                <param name="motifs" value="weak_motif.meme"/>
            </conditional>
            <conditional name="library_source">
                <param name="source" value="history"/>
                <param name="library" value="motifs.meme"/>
            </conditional>
            <conditional name="promoters_source">
                <param name="source" value="history"/>
                <param name="promoters" value="promoters.fa"/>
            </conditional>
            <param name="gene_sets" value="clusters.tsv"/>
            <param name="extra_outputs" value="families,sets"/>
            <section name="advanced">
                <param name="top_genes" value="50"/>
            </section>
            <output name="out">
                <assert_contents>
                    <has_n_columns n="19"/>
                    <has_line_matching expression="W1\t\S+\t1\tC1\t.*"/>
                </assert_contents>
            </output>
            <output name="families">
                <assert_contents>
                    <has_n_lines n="2"/>
                </assert_contents>
            </output>
            <output name="sets">
                <assert_contents>
                    <has_line_matching expression="W1\tC1\t1\t.*\t-[1-9].*"/>
                </assert_contents>
            </output>
        </test>
    </tests>
    <help><![CDATA[
**What it does**

Says which known motifs resemble yours, and which of yours are one motif twice. Each motif is slid along every
library motif on both strands, and the closest alignment gets a p-value, as in Tomtom.

The input may be matrices in any common format, the table from *Enrich words*, or words that you paste, one a line::

    TGACTCA
    TGCACCC

Against JASPAR's fungi, the first matches Arg81 and Gcn4, which bind the same core, and the second matches Aft1.

**Matches**

=================================== ==========================================================================
Column                              Meaning
=================================== ==========================================================================
motif, name, consensus              Your motif
rank, match, match_name             The library motif, the smallest p-value first
p_value                             The chance, at most, that a random motif of the match's width is as close
e_value                             The p-value times the size of the library; below 0.1 is a firm match
similarity                          The correlation of the aligned matrices; above 0.8 they are much the same
strand, offset, overlap             The match, on this strand, starts *offset* positions after your motif
match_consensus                     The match, written on that strand
genes, match_genes, shared_genes    With promoters: the best-scoring genes of each motif, and of both
expected_shared, jaccard            The number shared by chance; the shared genes over those of either
shared_log10_p                      The hypergeometric tail of the shared genes
=================================== ==========================================================================

**Shared genes by set** repeats the last columns within each gene set. If two motifs of one cluster pick the same
genes there, they are probably one motif.

**Families** groups your motifs (not the library's) by similarity. A family is named for its most typical member.

**Limits**

- A match names a kind of site, not a factor: related factors bind alike.
- Alignments have no gaps, so motifs that differ in a spacer's length match poorly.
- Motifs are at most 100 wide, and families take at most 5,000.

JASPAR's data is under CC BY 4.0; cite JASPAR when you use it.
    ]]></help>
    <citations>
        <expand macro="cite_jakt"/>
        <citation type="doi">10.1186/gb-2007-8-2-r24</citation>
    </citations>
</tool>
