<macros>
    <import>macros_requirements.xml</import>
    <token name="@TOOL_VERSION@">0.1.0</token>
    <token name="@PROFILE@">26.0</token>
    <token name="@RUN@">python '$__tool_directory__/scripts/run_motifgauge.py'</token>

    <xml name="topics">
        <edam_topics>
            <edam_topic>topic_0749</edam_topic>
            <edam_topic>topic_0203</edam_topic>
        </edam_topics>
    </xml>
    <xml name="runtime">
        <expand macro="requirements"/>
        <required_files>
            <include path="*" type="glob"/>
        </required_files>
        <version_command><![CDATA[@RUN@ --version]]></version_command>
    </xml>

    <!-- Galaxy's sanitizer turns most alphabets into X. Such text must reach the command through shlex's quote. -->
    <xml name="verbatim_text">
        <sanitizer sanitize="false"/>
    </xml>

    <xml name="promoters_source">
        <conditional name="promoters_source">
            <param name="source" type="select" label="Promoters from">
                <option value="history">My history</option>
                <option value="installed">This server's reference data</option>
                <yield name="options"/>
            </param>
            <when value="history">
                <param argument="--promoters" type="data" format="fasta,fasta.gz" label="Promoters" help="One sequence a gene, such as the output of Cut promoters."/>
            </when>
            <when value="installed">
                <param argument="--promoters" type="select" label="Promoters">
                    <options from_data_table="motifgauge_promoters">
                        <validator type="no_options" message="This server has no promoters installed; use some from your history."/>
                    </options>
                </param>
            </when>
            <yield name="whens"/>
        </conditional>
    </xml>
    <xml name="length">
        <param argument="--length" type="integer" min="1" optional="true" label="Bases to search before the start site" help="Leave empty to search the whole sequence."/>
    </xml>
    <xml name="promoters">
        <expand macro="promoters_source"/>
        <expand macro="length"/>
    </xml>
    <xml name="optional_promoters">
        <expand macro="promoters_source">
            <token name="options"><option value="none">No promoters</option></token>
            <token name="whens"><when value="none"/></token>
        </expand>
        <expand macro="length"/>
    </xml>
    <token name="@PROMOTERS@"><![CDATA[
        #if $promoters_source.source == 'history'
            --promoters '$promoters_source.promoters'
        #else if $promoters_source.source == 'installed'
            --promoters '$promoters_source.promoters.fields.path'
        #end if
        #if str($length)
            --length $length
        #end if
    ]]></token>

    <xml name="selection" token_optional="true" token_help="">
        <param argument="--selection" type="data" format="tsv,tabular" optional="@OPTIONAL@" label="Selection" help="The table from Select genes. @HELP@"/>
    </xml>
    <token name="@SELECTION@"><![CDATA[
        #if $selection
            --selection '$selection'
        #end if
    ]]></token>

    <xml name="gene_sets" token_optional="true" token_help="">
        <param argument="--gene-sets" type="data" format="tsv,tabular,csv,txt,xlsx" optional="@OPTIONAL@" label="Gene sets" help="GO clusters, co-expression clusters (a gene and its cluster on each line) or GMT. @HELP@"/>
    </xml>
    <token name="@GENE_SETS@"><![CDATA[
        #if $gene_sets
            --gene-sets '$gene_sets'
        #end if
    ]]></token>

    <xml name="gene_names">
        <param argument="--gene-names" type="data" format="gtf,gtf.gz,gff3,gff3.gz,gff,fasta,fasta.gz,tsv,tabular,csv" optional="true" label="Gene names" help="Needed only when your files name genes differently, such as by Ensembl id and by symbol: a GTF, a GFF, the output of Cut promoters, or a table of two columns."/>
    </xml>
    <token name="@GENE_NAMES@"><![CDATA[
        #if $gene_names
            --gene-names '$gene_names'
        #end if
    ]]></token>

    <xml name="optional_text" tokens="argument,label" token_help="">
        <param argument="@ARGUMENT@" type="text" optional="true" label="@LABEL@" help="@HELP@">
            <expand macro="verbatim_text"/>
        </param>
    </xml>

    <xml name="seed">
        <param argument="--seed" type="integer" min="0" value="1" label="Random seed" help="The same seed gives the same result."/>
    </xml>

    <!-- An optional output is an option here, whose value is the name of both the output and its file. -->
    <xml name="extra_outputs">
        <param name="extra_outputs" type="select" optional="true" multiple="true" display="checkboxes" label="Further outputs">
            <yield/>
            <option value="notes">Notes for the report: parameters, and what was dropped or unmatched</option>
        </param>
    </xml>
    <token name="@OUTPUTS@"><![CDATA[
        --threads "\${GALAXY_SLOTS:-1}"
        --out out
        #if $extra_outputs
            #for $extra in $extra_outputs
                --out-${str($extra).replace('_', '-')} '$extra'
            #end for
        #end if
    ]]></token>
    <xml name="main_output" tokens="label" token_format="tsv">
        <data name="out" format="@FORMAT@" from_work_dir="out" label="${tool.name} on ${on_string}: @LABEL@"/>
    </xml>
    <xml name="extra_output" tokens="name,label" token_format="tsv">
        <data name="@NAME@" format="@FORMAT@" from_work_dir="@NAME@" label="${tool.name} on ${on_string}: @LABEL@">
            <filter>extra_outputs and '@NAME@' in extra_outputs</filter>
        </data>
    </xml>
    <xml name="notes_output">
        <expand macro="extra_output" name="notes" label="notes"/>
    </xml>

    <xml name="cite_chen">
        <citation type="bibtex">@article{chen2004,
            author = {Chen, G. and Hata, N. and Zhang, M. Q.},
            title = {Transcription factor binding element detection using functional clustering of mutant expression data},
            journal = {Nucleic Acids Research}, year = {2004}, volume = {32}, number = {8}, pages = {2362--2371}
        }</citation>
    </xml>
    <xml name="cite_jakt">
        <citation type="doi">10.1101/gr.148301</citation>
    </xml>
</macros>
