<tool id="motifgauge_summarise_experiments" name="Summarise experiments" version="@TOOL_VERSION@" profile="@PROFILE@" license="MIT">
    <description>and mark motifs that recur in unrelated mutants as a general response</description>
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
        #from shlex import quote
        @RUN@ summarise-experiments
        #for $table in $results
            --results '$table'
            --name=${quote(str($table.element_identifier))}
        #end for
        #if $groups
            --groups '$groups'
        #end if
        @LIBRARY@
        --max-q $max_q
        --min-unrelated $min_unrelated
        @OUTPUTS@
    ]]></command>
    <inputs>
        <param argument="--results" type="data_collection" collection_type="list" format="tsv,tabular" label="Each experiment's motifs" help="A collection of tables from Discover motifs or Enrich words."/>
        <param argument="--groups" type="data" format="tsv,tabular,csv,txt" optional="true" label="Related experiments" help="Two columns: each experiment and its group, such as the factor perturbed. Without it, experiments are related if their first motifs are alike."/>
        <expand macro="optional_motifs" name="library" label="Known motifs, to name the families," none="Do not name them"/>
        <param argument="--max-q" type="float" min="0" max="1" value="0.05" label="Count motifs with a q-value of at most"/>
        <param argument="--min-unrelated" type="integer" min="2" value="3" label="A general response is in at least this many unrelated experiments"/>
        <expand macro="extra_outputs">
            <option value="findings" selected="true">Each experiment's motifs, with their families</option>
            <option value="plot" selected="true">A plot of families by experiments</option>
        </expand>
    </inputs>
    <outputs>
        <expand macro="main_output" label="families"/>
        <expand macro="extra_output" name="findings" label="findings"/>
        <expand macro="extra_output" name="plot" label="plot" format="png"/>
        <expand macro="notes_output"/>
    </outputs>
    <tests>
        <!-- Two experiments with the same first motif are related, and their names arrive as typed. -->
        <test expect_num_outputs="3">
            <param name="results">
                <collection type="list">
                    <element name="first" value="words.tsv"/>
                    <element name="5' end $HOME" value="words.tsv"/>
                </collection>
            </param>
            <param name="min_unrelated" value="2"/>
            <output name="out" ftype="tsv">
                <assert_contents>
                    <has_line_matching expression="TGACTCA\t\tno\t2\t1\t2\t.*\tfirst, 5' end \$HOME"/>
                </assert_contents>
            </output>
            <output name="findings">
                <assert_contents>
                    <has_text text="first&#9;1&#9;TGACTCA"/>
                </assert_contents>
            </output>
            <output name="plot" ftype="png">
                <assert_contents>
                    <has_image_width width="1050"/>
                </assert_contents>
            </output>
        </test>
    </tests>
    <help><![CDATA[
**What it does**

Some motifs turn up whichever factor was perturbed: Chen and colleagues found Gcn4's site in five mutants of other
factors. This tool groups the significant motifs of many experiments into families, and marks a family that recurs in
unrelated experiments as a *general response*. Such a motif is weak evidence for what the perturbed factor binds.

**Input**

A collection with one table for each experiment, as the main workflow gives when it runs on a collection of contrasts.
Optionally, which experiments belong together::

    experiment  group
    yap1_mock   YAP1
    yap1_salt   YAP1
    skn7_mock   SKN7

**Output**

================ ===========================================================
Column           Meaning
================ ===========================================================
family           The consensus of its most significant motif
resembles        Known motifs like it, if a library was given
general_response ``yes`` if it is in enough unrelated experiments
experiments      How many experiments have it; *found_in* names them
unrelated        How many groups of experiments have it
first_in         In how many it is the first motif
best_q_value     Its smallest q-value
================ ===========================================================
    ]]></help>
    <citations>
        <expand macro="cite_chen"/>
    </citations>
</tool>
