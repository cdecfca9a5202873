<macros>
    <xml name="categories">
        <conditional name="categories">
            <param name="source" type="select" label="Functional categories from">
                <option value="history" selected="true">Gene Ontology files in my history</option>
                <option value="installed">This server's Gene Ontology data</option>
                <option value="gmt">A GMT file, such as pathways</option>
            </param>
            <when value="history">
                <param argument="--ontology" type="data" format="obo,txt" label="Ontology" help="In OBO format, such as go-basic.obo."/>
                <param argument="--annotations" type="data" format="txt,tabular" label="Annotations" help="The organism's GAF file. Upload it as txt: Galaxy's 'gaf' is another format."/>
            </when>
            <when value="installed">
                <param name="go" type="select" label="Organism">
                    <options from_data_table="motifgauge_go">
                        <validator type="no_options" message="This server has no Gene Ontology data; use files from your history."/>
                    </options>
                </param>
            </when>
            <when value="gmt">
                <param argument="--gmt" type="data" format="txt,tabular" label="Categories" help="On each line a name, a description and the genes, separated by tabs."/>
            </when>
        </conditional>
    </xml>
    <token name="@CATEGORIES@"><![CDATA[
        #if $categories.source == 'history'
            --ontology '$categories.ontology'
            --annotations '$categories.annotations'
        #else if $categories.source == 'installed'
            --ontology '$categories.go.fields.ontology_path'
            --annotations '$categories.go.fields.annotations_path'
        #else
            --gmt '$categories.gmt'
        #end if
    ]]></token>

    <xml name="evidence_codes" tokens="argument,label,help">
        <param argument="@ARGUMENT@" type="text" optional="true" label="@LABEL@" help="@HELP@">
            <validator type="regex" message="Give evidence codes with commas between them.">^[A-Za-z, ]*$</validator>
        </param>
    </xml>
    <xml name="clustering">
        <section name="clustering" title="Clustering options">
            <param argument="--cutoff" type="select" label="Keep a cluster by">
                <option value="fixed" selected="true">Its p-value, as in the paper</option>
                <option value="fdr">Its false discovery rate</option>
            </param>
            <param argument="--cluster-p" type="float" min="0" max="1" value="0.000005" label="By p-value: below"/>
            <param argument="--fdr" type="float" min="0" max="1" value="0.05" label="By false discovery rate: at most"/>
            <param argument="--min-genes" type="integer" min="1" value="5" label="The fewest genes in a cluster"/>
            <param argument="--aspect" type="select" label="Branch of the Gene Ontology">
                <option value="process" selected="true">Biological process</option>
                <option value="function">Molecular function</option>
                <option value="component">Cellular component</option>
                <option value="all">All three</option>
            </param>
            <expand macro="evidence_codes" argument="--evidence" label="Use only these evidence codes" help="Such as IDA,IMP. Empty means all."/>
            <expand macro="evidence_codes" argument="--exclude-evidence" label="Leave out these evidence codes" help="Such as IEA, for annotations that no curator checked."/>
            <param argument="--regulates" type="boolean" truevalue="--regulates" falsevalue="" checked="false" label="Count a process's regulators among its genes"/>
        </section>
    </xml>
    <token name="@CLUSTERING@"><![CDATA[
        --cutoff $clustering.cutoff
        --cluster-p $clustering.cluster_p
        --fdr $clustering.fdr
        --min-genes $clustering.min_genes
        --aspect $clustering.aspect
        #if $clustering.evidence
            --evidence=${quote(str($clustering.evidence))}
        #end if
        #if $clustering.exclude_evidence
            --exclude-evidence=${quote(str($clustering.exclude_evidence))}
        #end if
        $clustering.regulates
    ]]></token>
</macros>
