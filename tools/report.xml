<tool id="motifgauge_report" name="Motif report" version="@TOOL_VERSION@" profile="@PROFILE@" license="MIT">
    <description>one document that opens with the answer</description>
    <macros>
        <import>macros.xml</import>
    </macros>
    <expand macro="topics"/>
    <edam_operations>
        <edam_operation>operation_0337</edam_operation>
    </edam_operations>
    <expand macro="runtime"/>
    <command detect_errors="exit_code"><![CDATA[
        #from shlex import quote
        @RUN@ report
        --format pdf
        --title=${quote(str($title))}
        --max-q $max_q
        #if $discovered
            --discovered '$discovered'
        #end if
        #if $discovered_motifs
            --discovered-motifs '$discovered_motifs'
        #end if
        #if $targets
            --targets '$targets'
        #end if
        #if $site_map
            --site-map '$site_map'
        #end if
        #if $matches
            --matches '$matches'
        #end if
        #if $ranked
            --ranked '$ranked'
        #end if
        #if $ranked_motifs
            --ranked-motifs '$ranked_motifs'
        #end if
        #if $words
            --words '$words'
        #end if
        #if $assessment
            --assessment '$assessment'
        #end if
        #if $clusters
            --clusters '$clusters'
        #end if
        #for $control in $controls
            --controls '$control.rates'
            #if $control.plot
                --control-plots '$control.plot'
            #end if
        #end for
        #for $step in $step_notes
            --step-notes '$step.notes'
        #end for
        @SELECTION@
        @GENE_SETS@
        @GENE_NAMES@
        @OUTPUTS@
    ]]></command>
    <inputs>
        <param argument="--title" type="text" value="Motifs behind the experiment" label="Title">
            <expand macro="verbatim_text"/>
        </param>
        <param argument="--discovered" type="data" format="tsv,tabular" optional="true" label="New motifs" help="The table from Discover motifs."/>
        <param argument="--discovered-motifs" type="data" format="txt" optional="true" label="Their matrices" help="For the logos."/>
        <param argument="--targets" type="data" format="tsv,tabular" optional="true" label="Their targets" help="For the view of clusters by motifs."/>
        <param argument="--site-map" type="data" format="png" optional="true" label="Site map"/>
        <param argument="--matches" type="data" format="tsv,tabular" optional="true" label="Their matches in a library" help="The table from Compare motifs."/>
        <param argument="--ranked" type="data" format="tsv,tabular" optional="true" label="Known factors" help="The table from Rank factors."/>
        <param argument="--ranked-motifs" type="data" format="txt" optional="true" label="Known factors' matrices" help="For the logos."/>
        <param argument="--words" type="data" format="tsv,tabular" optional="true" label="Words" help="The table from Enrich words."/>
        <param argument="--assessment" type="data" format="tsv,tabular" optional="true" label="Assessed motifs" help="The summary from Assess motifs."/>
        <expand macro="selection"/>
        <expand macro="gene_sets"/>
        <param argument="--clusters" type="data" format="tsv,tabular" optional="true" label="Summary of the GO clusters"/>
        <expand macro="gene_names"/>
        <!-- Repeats, because an input that takes several datasets would swallow a collection of contrasts. -->
        <repeat name="controls" title="Control">
            <param name="rates" argument="--controls" type="data" format="tsv,tabular" label="The table from Random controls"/>
            <param name="plot" argument="--control-plots" type="data" format="png" optional="true" label="Its plot"/>
        </repeat>
        <repeat name="step_notes" title="A step's notes" help="For the methods paragraph, and for what was dropped or unmatched.">
            <param name="notes" argument="--step-notes" type="data" format="tsv,tabular" label="Notes"/>
        </repeat>
        <param argument="--max-q" type="float" min="0" max="1" value="0.05" label="Call a result a finding if its q-value is at most"/>
        <expand macro="extra_outputs">
            <option value="overview" selected="true">The answer and its motifs as one picture</option>
            <option value="html">A web page with sortable tables (download it to see it)</option>
        </expand>
    </inputs>
    <outputs>
        <expand macro="main_output" label="report" format="pdf"/>
        <expand macro="extra_output" name="overview" label="overview" format="png"/>
        <expand macro="extra_output" name="html" label="web page" format="html"/>
        <expand macro="notes_output"/>
    </outputs>
    <tests>
        <!-- A table of words is told in plain words, and the title stays text. -->
        <test expect_num_outputs="3">
            <param name="title" value="It's &lt;b&gt;simulated $(id) Ж酵母"/>
            <param name="words" value="words.tsv"/>
            <param name="selection" value="selection.tsv"/>
            <param name="extra_outputs" value="overview,html"/>
            <output name="out" ftype="pdf">
                <assert_contents>
                    <has_size min="30K"/>
                </assert_contents>
            </output>
            <output name="overview" ftype="png">
                <assert_contents>
                    <has_image_width width="1200"/>
                </assert_contents>
            </output>
            <output name="html">
                <assert_contents>
                    <has_text text="The best word is TGACTCA"/>
                    <has_text text="&amp;lt;b&amp;gt;simulated $(id) Ж酵母"/>
                </assert_contents>
            </output>
        </test>
    </tests>
    <help><![CDATA[
**What it does**

Writes the results of the other motifgauge tools as one PDF. The motifgauge workflows fill in this form for you.

The report opens with the answer in plain words, for example::

    The best candidate is MTTACTAAK, like the known motif of YAP7 or CAD1.

or says that nothing stands out, and why. Then come the motifs with their logos, processes and likely targets; the site
map; the known factors; the clusters by motifs; the controls; what was dropped or unmatched; and a methods paragraph
with parameters, data versions and references.

**Input**

At least one of *New motifs*, *Known factors*, *Words* and *Assessed motifs*. Each further input adds a section. To get a
tool's notes, tick *Notes for the report* under its *Further outputs*. Give the promoters under *Gene names* to see genes
by their symbols.

**Limits**

The report shows the best 6 motifs in full, and the best 25 rows of a table; the tools' own tables have the rest. Galaxy
shows a web page as source text unless an admin allows it, so download that output and open it in your browser.
    ]]></help>
    <citations>
        <expand macro="cite_chen"/>
        <expand macro="cite_jakt"/>
    </citations>
</tool>
