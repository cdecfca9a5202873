<macros>
    <!-- A conditional NAME_source, for the option NAME. In the command, it is the token @MOTIFS@ or @LIBRARY@. -->
    <xml name="motifs_source" token_name="motifs" token_label="Motifs" token_help="">
        <conditional name="@NAME@_source">
            <param name="source" type="select" label="@LABEL@ from" help="@HELP@">
                <yield name="first_options"/>
                <option value="history">My history</option>
                <option value="bundled">JASPAR CORE (built in)</option>
                <option value="installed">This server's reference data</option>
                <yield name="last_options"/>
            </param>
            <when value="history">
                <param argument="--@NAME@" type="data" format="txt,memexml,xml,tsv,tabular,csv,fasta" label="@LABEL@" help="MEME, DREME or STREME (text or XML), JASPAR, TRANSFAC, HOMER, CIS-BP, plain matrices, or IUPAC words."/>
            </when>
            <when value="bundled">
                <param argument="--@NAME@" type="select" label="JASPAR 2026 library">
                    <option value="jaspar:fungi">Fungi</option>
                    <option value="jaspar:vertebrates">Vertebrates</option>
                    <option value="jaspar:plants">Plants</option>
                    <option value="jaspar:insects">Insects</option>
                    <option value="jaspar:nematodes">Nematodes</option>
                </param>
            </when>
            <when value="installed">
                <param argument="--@NAME@" type="select" label="@LABEL@">
                    <options from_data_table="motifgauge_motifs">
                        <validator type="no_options" message="This server has no motifs installed; use JASPAR or your history."/>
                    </options>
                </param>
            </when>
            <yield name="whens"/>
        </conditional>
    </xml>
    <xml name="motifs" token_name="motifs" token_label="Motifs" token_help="">
        <expand macro="motifs_source" name="@NAME@" label="@LABEL@" help="@HELP@"/>
    </xml>
    <xml name="optional_motifs" token_name="motifs" token_label="Motifs" token_help="" token_none="No motifs">
        <expand macro="motifs_source" name="@NAME@" label="@LABEL@" help="@HELP@">
            <token name="first_options"><option value="none">@NONE@</option></token>
            <token name="whens"><when value="none"/></token>
        </expand>
    </xml>
    <token name="@MOTIFS@"><![CDATA[
        #if $motifs_source.source == 'installed'
            --motifs '$motifs_source.motifs.fields.path'
        #else if $motifs_source.source != 'none'
            --motifs '$motifs_source.motifs'
        #end if
    ]]></token>
    <token name="@LIBRARY@"><![CDATA[
        #if $library_source.source == 'installed'
            --library '$library_source.library.fields.path'
        #else if $library_source.source != 'none'
            --library '$library_source.library'
        #end if
    ]]></token>
</macros>
