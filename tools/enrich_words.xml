<tool id="motifgauge_enrich_words" name="Enrich words" version="@TOOL_VERSION@" profile="@PROFILE@" license="MIT">
    <description>in the promoters of each gene set (Chen 2004)</description>
    <macros>
        <import>macros.xml</import>
        <import>macros_sites.xml</import>
        <import>macros_words.xml</import>
    </macros>
    <expand macro="topics"/>
    <edam_operations>
        <edam_operation>operation_0238</edam_operation>
    </edam_operations>
    <expand macro="runtime"/>
    <command detect_errors="exit_code"><![CDATA[
        @RUN@ enrich-words
        @PROMOTERS@
        @GENE_SETS@
        @SELECTION@
        @GENE_NAMES@
        $relaxed
        @WORD_OPTIONS@
        @OUTPUTS@
    ]]></command>
    <inputs>
        <expand macro="promoters"/>
        <expand macro="gene_sets" help="Without them, the selection's changed genes are searched as a whole, up and down."/>
        <expand macro="selection" help="It gives the background; without it, that is all other promoters."/>
        <expand macro="gene_names"/>
        <param argument="--relaxed" type="boolean" truevalue="--relaxed" falsevalue="" checked="false" label="Relaxed search" help="At least 40 words a set and no presence rule, for large sets in which few genes are direct targets."/>
        <expand macro="extra_outputs">
            <option value="summary" selected="true">The words pooled over all sets</option>
            <option value="motifs">The words as motifs (MEME text)</option>
            <expand macro="site_choices"/>
        </expand>
        <section name="advanced" title="Advanced options">
            <expand macro="word_options"/>
        </section>
    </inputs>
    <outputs>
        <expand macro="main_output" label="words"/>
        <expand macro="extra_output" name="summary" label="pooled words"/>
        <expand macro="extra_output" name="motifs" label="motifs" format="txt"/>
        <expand macro="site_outputs"/>
        <expand macro="notes_output"/>
    </outputs>
    <tests>
        <!-- Each planted word is the best of its set, and its sites are listed and drawn. -->
        <test expect_num_outputs="5">
            <conditional name="promoters_source">
                <param name="source" value="history"/>
                <param name="promoters" value="promoters.fa"/>
            </conditional>
            <param name="gene_sets" value="gene_sets.tsv"/>
            <param name="selection" value="selection.tsv"/>
            <param name="extra_outputs" value="summary,motifs,sites,site_map"/>
            <output name="out" ftype="tsv">
                <assert_contents>
                    <has_n_lines n="5"/>
                    <has_line_matching expression="direct\t1\tTTACTAA\tTTAGTAA\t.*"/>
                    <has_line_matching expression="indirect\t1\tTGACTCA\tTGAGTCA\t.*"/>
                </assert_contents>
            </output>
            <output name="summary">
                <assert_contents>
                    <has_n_lines n="5"/>
                </assert_contents>
            </output>
            <output name="motifs">
                <assert_contents>
                    <has_text text="MOTIF TTACTAA"/>
                </assert_contents>
            </output>
            <output name="sites">
                <assert_contents>
                    <has_text text="direct&#9;TTACTAA&#9;" n="38"/>
                </assert_contents>
            </output>
            <output name="site_map" ftype="png">
                <assert_contents>
                    <has_image_width min="600"/>
                </assert_contents>
            </output>
        </test>
        <!-- Without genes to search, the message says what to give. -->
        <test expect_failure="true" expect_exit_code="1">
            <conditional name="promoters_source">
                <param name="source" value="history"/>
                <param name="promoters" value="promoters.fa"/>
            </conditional>
            <assert_stderr>
                <has_text text="give --selection, --gene-sets or both"/>
            </assert_stderr>
        </test>
    </tests>
    <help><![CDATA[
**What it does**

Finds short words that occur more often in a gene set's promoters than in those of background genes, by Fisher's
one-sided test on occurrences. A word and its reverse complement are one word, and an occurrence that overlaps the
previous one is not counted. This is the search of Chen 2004, which used 700 bases before the start codon. For degenerate
or spaced motifs, use *Discover motifs*.

**Input**

Promoters, with gene sets (such as the output of *GO clusters*), a selection, or both. With a selection alone, the changed
genes are searched as a whole, up and down: the paper's NOGO search.

**Output**

The best words of each set::

    set     rank  word     reverse_complement  p_value
    down_1  1     TTACTAA  TTAGTAA             3.1e-12

======================================================== =========================================================
Column                                                   Meaning
======================================================== =========================================================
p_value, log10_p                                         The paper's test; random sets pass it now and then
q_value                                                  Allows for all words and sets, for GC content and length,
                                                         and for genes that share a promoter. Judge by this.
genes_with_word, genes                                   Promoters with the word, and all in the set
occurrences, windows                                     The word's count in the set, and the places searched
background_occurrences, background_windows               The same in the background
independent_genes                                        Genes left when those that share a promoter count once
gc, length, background_gc, background_length             The promoters' mean GC share and length
======================================================== =========================================================

The pooled table has a row for each word, with the sets in which it was found. If no word passes, the tables hold only
their header, and the dataset's info says why.

@SITES_HELP@
    ]]></help>
    <citations>
        <expand macro="cite_chen"/>
    </citations>
</tool>
