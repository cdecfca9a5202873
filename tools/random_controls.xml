<tool id="motifgauge_random_controls" name="Random controls" version="@TOOL_VERSION@" profile="@PROFILE@" license="MIT">
    <description>show how often a step finds something by chance</description>
    <macros>
        <import>macros.xml</import>
        <import>macros_go.xml</import>
        <import>macros_motifs.xml</import>
        <import>macros_scanning.xml</import>
        <import>macros_words.xml</import>
    </macros>
    <expand macro="topics"/>
    <edam_operations>
        <edam_operation>operation_2238</edam_operation>
    </edam_operations>
    <expand macro="runtime"/>
    <command detect_errors="exit_code"><![CDATA[
        #from shlex import quote
        @RUN@ random-controls
        --mode $control.mode
        #set $promoters_source = $control.promoters_source
        #set $length = $control.length
        @PROMOTERS@
        #if $control.mode != 'words'
            #set $gene_sets = $control.gene_sets
            @GENE_SETS@
        #end if
        #if $control.mode == 'clusters'
            #set $categories = $control.categories
            #set $clustering = $control.clustering
            @CATEGORIES@
            @CLUSTERING@
        #else
            #set $advanced = $control.advanced
        #end if
        #if $control.mode == 'words'
            --min-set $control.min_set
            --max-set $control.max_set
            --random-background $control.random_background
            $advanced.relaxed
            @WORD_OPTIONS@
        #else if $control.mode == 'assessment'
            #set $motifs_source = $control.motifs_source
            @MOTIFS@
            #if $motifs_source.source == 'none'
                --scores '$motifs_source.scores'
                $motifs_source.lower_is_better
            #end if
            #if $advanced.merge
                --merge=${quote(str($advanced.merge))}
            #end if
            #if $advanced.sample_sizes
                --sample-sizes=${quote(str($advanced.sample_sizes))}
            #end if
            --population $advanced.population
            --max-p $advanced.max_p
            --max-q $advanced.max_q
            @BACKGROUND@
        #end if
        @SELECTION@
        @GENE_NAMES@
        #if $results
            --results '$results'
            --out-p-values p_values
        #end if
        #if str($trials)
            --trials $trials
        #end if
        --seed $seed
        @OUTPUTS@
    ]]></command>
    <inputs>
        <conditional name="control">
            <param name="mode" type="select" label="The step to test" help="Give the inputs and options that you gave the real step.">
                <option value="clusters">GO clusters: shuffle the gene labels</option>
                <option value="words">Enrich words: draw random genes</option>
                <option value="assessment">Assess motifs: permute the cluster labels</option>
            </param>
            <when value="clusters">
                <expand macro="categories"/>
                <expand macro="optional_promoters"/>
                <expand macro="gene_sets" help="Only if the real step clustered these instead of the changed genes."/>
                <expand macro="clustering"/>
            </when>
            <when value="words">
                <expand macro="promoters"/>
                <param argument="--min-set" type="integer" min="1" value="5" label="The fewest genes in a random set"/>
                <param argument="--max-set" type="integer" min="1" value="50" label="The most genes in a random set"/>
                <param argument="--random-background" type="integer" min="1" value="2000" label="Genes in a random background"/>
                <section name="advanced" title="Word search options">
                    <param argument="--relaxed" type="boolean" truevalue="--relaxed" falsevalue="" checked="false" label="Relaxed search"/>
                    <expand macro="word_options"/>
                </section>
            </when>
            <when value="assessment">
                <expand macro="gene_sets" optional="false"/>
                <expand macro="motifs_source">
                    <token name="last_options">
                        <option value="none">A table of scores, from any scanner</option>
                    </token>
                    <token name="whens">
                        <when value="none">
                            <param argument="--scores" type="data" format="tsv,tabular,csv,txt" label="Scores"/>
                            <param argument="--lower-is-better" type="boolean" truevalue="--lower-is-better" falsevalue="" checked="false" label="A lower score is a better match"/>
                        </when>
                    </token>
                </expand>
                <expand macro="optional_promoters"/>
                <section name="advanced" title="Assessment options">
                    <expand macro="optional_text" argument="--merge" label="Also test these merged sets" help="Such as 7+11+14,2+23."/>
                    <expand macro="optional_text" argument="--sample-sizes" label="Sample sizes" help="Such as 50,100,200. Leave empty for the paper's nine."/>
                    <param argument="--population" type="select" label="Genes to rank">
                        <option value="auto" selected="true">Decide from the sets</option>
                        <option value="sets">The genes of the sets</option>
                        <option value="all">All promoters, or all genes of the selection</option>
                    </param>
                    <param argument="--max-p" type="float" min="0" max="1" value="0.0001" label="A match needs a p-value below"/>
                    <param argument="--max-q" type="float" min="0" max="1" value="0.05" label="A match also needs a q-value of at most"/>
                    <expand macro="background"/>
                </section>
            </when>
        </conditional>
        <expand macro="selection" help="For GO clusters its labels are shuffled; elsewhere it limits the genes to those measured."/>
        <param argument="--results" type="data" format="tsv,tabular" optional="true" label="The real results" help="The summary from GO clusters or Assess motifs, or the words from Enrich words. Each gets an empirical p-value."/>
        <param argument="--trials" type="integer" min="1" max="1000000" optional="true" label="Trials" help="Leave empty for 500, or 2,000 for words."/>
        <expand macro="gene_names"/>
        <expand macro="seed"/>
        <expand macro="extra_outputs">
            <option value="plot" selected="true">A plot of what chance gives, with the real results marked</option>
            <option value="per_trial">Each trial's findings</option>
        </expand>
    </inputs>
    <outputs>
        <expand macro="main_output" label="chance rates"/>
        <data name="p_values" format="tsv" from_work_dir="p_values" label="${tool.name} on ${on_string}: empirical p-values">
            <filter>results</filter>
        </data>
        <expand macro="extra_output" name="plot" label="plot" format="png"/>
        <expand macro="extra_output" name="per_trial" label="trials"/>
        <expand macro="notes_output"/>
    </outputs>
    <tests>
        <!-- Shuffled labels give no clusters, where the real ones give several. -->
        <test expect_num_outputs="2">
            <conditional name="control">
                <param name="mode" value="clusters"/>
                <conditional name="categories">
                    <param name="source" value="gmt"/>
                    <param name="gmt" value="processes.gmt" ftype="txt"/>
                </conditional>
                <conditional name="promoters_source">
                    <param name="source" value="none"/>
                </conditional>
            </conditional>
            <param name="selection" value="selection.tsv"/>
            <output name="out" ftype="tsv">
                <assert_contents>
                    <has_line_matching expression="clusters with p .* 5e-06\t500\t0\t0\t0\t0\.0073.*"/>
                </assert_contents>
            </output>
        </test>
        <!-- No trial matches a strong word, whose empirical p is then 1 / (trials + 1), and never zero. -->
        <test expect_num_outputs="3">
            <conditional name="control">
                <param name="mode" value="words"/>
                <conditional name="promoters_source">
                    <param name="source" value="history"/>
                    <param name="promoters" value="promoters.fa"/>
                </conditional>
            </conditional>
            <param name="results" value="words.tsv"/>
            <param name="trials" value="99"/>
            <output name="p_values" ftype="tsv">
                <assert_contents>
                    <has_line_matching expression="indirect\tTGACTCA\t.*\t0\t99\t0\.01"/>
                </assert_contents>
            </output>
        </test>
        <!-- The assessment's own cut-off reaches its control. -->
        <test expect_num_outputs="2">
            <conditional name="control">
                <param name="mode" value="assessment"/>
                <param name="gene_sets" value="clusters.tsv"/>
                <conditional name="motifs_source">
                    <param name="source" value="history"/>
                    <param name="motifs" value="motifs.meme" ftype="txt"/>
                </conditional>
                <conditional name="promoters_source">
                    <param name="source" value="history"/>
                    <param name="promoters" value="promoters.fa"/>
                </conditional>
                <section name="advanced">
                    <param name="max_p" value="0.01"/>
                </section>
            </conditional>
            <param name="trials" value="100"/>
            <output name="out" ftype="tsv">
                <assert_contents>
                    <has_line_matching expression=".* with p .* 0\.01\t100\t\d\d\d?\t.*"/>
                </assert_contents>
            </output>
        </test>
    </tests>
    <help><![CDATA[
**What it does**

Motif finders return motifs for random genes too. This tool repeats a step, with the same code and your options, on data
in which there is nothing to find, and counts what it finds all the same.

- **GO clusters**: the gene labels are shuffled, and all, up and down genes are clustered again. This is one trial.
- **Enrich words**: 5 to 50 random genes are searched against 2,000 other random genes.
- **Assess motifs**: the cluster labels are permuted, and every motif is tested in every cluster again.

**Output**

The first row counts what passes the step's cut-off, and the second what has a small q-value too::

    counted                   trials  findings  rate    rate_low  rate_high
    words with p < 0.0001     2000    155       0.0775  0.064     0.093
    words with q <= 0.05 too  2000    5         0.0025  0.0008    0.0058

================================== ===============================================================
Column                             Meaning
================================== ===============================================================
findings, rate                     Chance findings in all, and in an average trial
trials_with_finding, share         Trials with at least one, and their share
rate_low, rate_high, and so on     95% confidence intervals
================================== ===============================================================

Given the real results, each gets *hits*, the trials in which anything at all had a p-value as small, and
*empirical_p* = (hits + 1) / (trials + 1).

**Limits**

An empirical p-value allows for all that one trial searches. For words that is one set, so with many sets expect one in
twenty to reach 0.05. Random genes lack your genes' GC content and shared promoters; the steps' q-values allow for those.
    ]]></help>
    <citations>
        <expand macro="cite_chen"/>
        <expand macro="cite_jakt"/>
    </citations>
</tool>
