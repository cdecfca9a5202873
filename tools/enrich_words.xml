<tool id="motifgauge_enrich_words" name="Enrich words" version="@TOOL_VERSION@" profile="@PROFILE@" license="MIT">
    <description>in the promoters of each gene set (Chen 2004)</description>
    <macros>
        <import>macros.xml</import>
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
        --word-length $advanced.word_length
        --word-p $advanced.word_p
        --best-words $advanced.best_words
        --min-presence $advanced.min_presence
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
        </expand>
        <section name="advanced" title="Advanced options">
            <param argument="--word-length" type="integer" min="4" max="10" value="7" label="Bases in a word"/>
            <param argument="--word-p" type="float" min="0" max="1" value="0.0001" label="A word's p-value must be below"/>
            <param argument="--best-words" type="integer" min="1" max="10000" value="2" label="Words to keep for each set"/>
            <param argument="--min-presence" type="float" min="0" max="1" value="0.5" label="A word must be in more than this share of a set's promoters"/>
        </section>
    </inputs>
    <outputs>
        <expand macro="main_output" label="words"/>
        <expand macro="extra_output" name="summary" label="pooled words"/>
        <expand macro="notes_output"/>
    </outputs>
    <help><![CDATA[
**What it does**

Finds short words that occur more often in a gene set's promoters than in those of background genes.
    ]]></help>
    <citations>
        <expand macro="cite_chen"/>
    </citations>
</tool>
