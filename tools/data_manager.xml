<tool id="motifgauge_data_manager" name="Install motifgauge reference data" version="@TOOL_VERSION@" profile="@PROFILE@" license="MIT" tool_type="manage_data">
    <description>by download or from a history</description>
    <macros>
        <import>macros.xml</import>
        <xml name="not_yet_in" tokens="table">
            <validator type="value_in_data_table" table_name="@TABLE@" metadata_column="value" negate="true" message="This is installed already; remove its line from @TABLE@.loc, or use another id."/>
        </xml>
        <xml name="entry" tokens="table">
            <param argument="--id" type="text" optional="false" label="Id" help="An organism's promoters and GO files share one id. With yeast, fission_yeast, human, mouse, fly, worm or arabidopsis, they take the place of that organism's download.">
                <validator type="regex" message="Use letters, digits, _, - and full stops.">^[A-Za-z0-9_][A-Za-z0-9_.-]*$</validator>
                <expand macro="not_yet_in" table="@TABLE@"/>
            </param>
            <param argument="--name" type="text" optional="false" label="Name that users see">
                <expand macro="verbatim_text"/>
                <validator type="empty_field"/>
            </param>
        </xml>
    </macros>
    <expand macro="runtime"/>
    <command detect_errors="exit_code"><![CDATA[
        #from shlex import quote
        @RUN@ data-manager
        #if $data.kind == 'download'
            --organism $data.organism
        #else
            --id '$data.id'
            --name=${quote(str($data.name))}
        #end if
        #if $data.kind == 'promoters'
            --promoters '$data.promoters'
            --dbkey '$data.promoters.metadata.dbkey'
        #else if $data.kind == 'go'
            --ontology '$data.ontology'
            --annotations '$data.annotations'
            --dbkey '$data.annotations.metadata.dbkey'
        #else if $data.kind == 'motifs'
            --motifs '$data.motifs'
        #end if
        --out-dir '$out.extra_files_path'
        --out entries.json &&
        cp entries.json '$out'
    ]]></command>
    <inputs>
        <conditional name="data">
            <param name="kind" type="select" label="Install">
                <option value="download" selected="true">An organism's promoters and GO files, by download</option>
                <option value="promoters">Promoters from my history</option>
                <option value="go">GO files from my history</option>
                <option value="motifs">A motif library from my history</option>
            </param>
            <when value="download">
                <param argument="--organism" type="select" label="Organism">
                    <option value="yeast">Budding yeast</option>
                    <option value="fission_yeast">Fission yeast</option>
                    <option value="human">Human</option>
                    <option value="mouse">Mouse</option>
                    <option value="fly">Fruit fly</option>
                    <option value="worm">Worm</option>
                    <option value="arabidopsis">Arabidopsis</option>
                </param>
            </when>
            <when value="promoters">
                <param argument="--promoters" type="data" format="fasta,fasta.gz" label="Promoters" help="Such as the output of Cut promoters."/>
                <expand macro="entry" table="motifgauge_promoters"/>
            </when>
            <when value="go">
                <param argument="--ontology" type="data" format="obo,txt" label="Gene Ontology (OBO)"/>
                <param argument="--annotations" type="data" format="txt" label="GO annotations (GAF)"/>
                <expand macro="entry" table="motifgauge_go"/>
            </when>
            <when value="motifs">
                <param argument="--motifs" type="data" format="txt,memexml,xml" label="Motifs"/>
                <expand macro="entry" table="motifgauge_motifs"/>
            </when>
        </conditional>
    </inputs>
    <outputs>
        <data name="out" format="data_manager_json"/>
    </outputs>
    <tests>
        <!-- GO files from a history become an entry, and a name with a quote stays as typed. -->
        <test expect_num_outputs="1">
            <conditional name="data">
                <param name="kind" value="go"/>
                <param name="ontology" value="ontology.obo" ftype="obo"/>
                <param name="annotations" value="annotations.gaf" ftype="txt"/>
                <param name="id" value="from_history"/>
                <param name="name" value="Our lab's $strain"/>
            </conditional>
            <output name="out">
                <assert_contents>
                    <has_text text="motifgauge_go"/>
                    <has_text text="Our lab's $strain"/>
                    <has_text text="annotations.gaf"/>
                </assert_contents>
            </output>
        </test>
        <!-- A file that the tools could not read is not installed. -->
        <test expect_failure="true">
            <conditional name="data">
                <param name="kind" value="promoters"/>
                <param name="promoters" value="ontology.obo" ftype="fasta"/>
                <param name="id" value="unreadable"/>
                <param name="name" value="Unreadable"/>
            </conditional>
            <assert_stderr>
                <has_text text="is not FASTA"/>
            </assert_stderr>
        </test>
    </tests>
    <help><![CDATA[
**What it does**

Fills the data tables ``motifgauge_promoters``, ``motifgauge_go`` and ``motifgauge_motifs``, which the motifgauge tools
offer as *This server's reference data*. Each file is read before it is installed, so a damaged one is refused.

A download takes the genome and its genes from Ensembl, cuts the promoters with the defaults of **Cut promoters**, and
takes the ontology and annotations from the Gene Ontology Consortium. The entries' names end with the release, and
``sources.tsv`` beside the files has each address, date and checksum.

For another organism, such as zebrafish, run **Cut promoters**, then install its output and the GO files under one id.
**Get reference data** then offers that organism too.

**Limits**

Downloading an organism again replaces its files and adds a second entry. Remove the old lines from the ``.loc`` files
first.
    ]]></help>
    <citations>
        <expand macro="cite_chen"/>
    </citations>
</tool>
