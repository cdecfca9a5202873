<tool id="motifgauge_simulate" name="Simulate" version="@TOOL_VERSION@" profile="@PROFILE@" license="MIT">
    <description>an experiment with a planted motif, or the chance of finding it</description>
    <macros>
        <import>macros.xml</import>
        <import>macros_motifs.xml</import>
        <xml name="part" tokens="name,file,part,label" token_format="tsv">
            <data name="@NAME@" format="@FORMAT@" from_work_dir="out/@FILE@" label="Simulated: @LABEL@">
                <filter>aim['kind'] == 'experiment' and '@PART@' in (aim['parts'] or [])</filter>
                <yield/>
            </data>
        </xml>
    </macros>
    <expand macro="topics"/>
    <edam_operations>
        <edam_operation>operation_2426</edam_operation>
    </edam_operations>
    <expand macro="runtime"/>
    <command detect_errors="exit_code"><![CDATA[
        #from shlex import quote
        @RUN@ simulate
        #if $aim.kind == 'power'
            --power
            --set-sizes=${quote(str($aim.set_sizes))}
            --trials $aim.trials
            $aim.discovery
        #else
            --indirect-consensus=${quote(str($aim.indirect_consensus))}
            --indirect-targets $aim.indirect_targets
            --bystanders $aim.bystanders
            --effect $aim.effect
            --noise $aim.noise
            --clusters $aim.clusters
            --cluster-size $aim.cluster_size
        #end if
        @MOTIFS@
        #if $motifs_source.source == 'none'
            --consensus=${quote(str($motifs_source.consensus))}
        #else if $motif
            --motif=${quote(str($motif))}
        #end if
        --direct-targets $direct_targets
        --carriers $carriers
        @PROMOTERS@
        #if $promoters_source.source == 'none'
            --genes $promoters_source.genes
            --promoter-length $promoters_source.promoter_length
            --gc $promoters_source.gc
            --divergent $promoters_source.divergent
        #end if
        --seed $seed
        --threads "\${GALAXY_SLOTS:-1}"
        --out-dir out
    ]]></command>
    <inputs>
        <expand macro="motifs_source" label="Motif to plant">
            <token name="first_options"><option value="none">Letters that I type</option></token>
            <token name="whens">
                <when value="none">
                    <param argument="--consensus" type="text" value="SMTTACTAAK" label="Consensus" help="In IUPAC letters.">
                        <validator type="regex" message="Give IUPAC letters only.">^[A-Za-z]+$</validator>
                    </param>
                </when>
            </token>
        </expand>
        <expand macro="optional_text" argument="--motif" label="Which motif" help="Its id or name, if the file or library has several."/>
        <param argument="--direct-targets" type="integer" min="0" max="200000" value="40" label="Direct targets of the factor"/>
        <param argument="--carriers" type="float" min="0" max="1" value="0.85" label="Share of them that get a site"/>
        <expand macro="promoters_source">
            <token name="options"><option value="none" selected="true">A synthetic genome</option></token>
            <token name="whens">
                <when value="none">
                    <param argument="--genes" type="integer" min="50" max="200000" value="3000" label="Genes"/>
                    <param argument="--promoter-length" type="integer" min="100" max="20000" value="700" label="Bases in a promoter"/>
                    <param argument="--gc" type="float" min="0.05" max="0.95" value="0.38" label="Share of G and C"/>
                    <param argument="--divergent" type="float" min="0" max="1" value="0.2" label="Share of genes that lie head to head"/>
                </when>
            </token>
        </expand>
        <expand macro="length"/>
        <conditional name="aim">
            <param name="kind" type="select" label="I want">
                <option value="experiment" selected="true">A whole experiment, with its truth</option>
                <option value="power">To know how often this motif would have been found</option>
            </param>
            <when value="experiment">
                <param name="parts" type="select" multiple="true" optional="true" display="checkboxes" label="Files">
                    <option value="mutant" selected="true">Promoters, expression table, ontology and annotations</option>
                    <option value="truth" selected="true">The truth: motifs, targets, changed genes and sites</option>
                    <option value="clusters">A time course, its clusters, and a weak motif to refine</option>
                    <option value="further">Binding, an overexpression experiment and the processes as GMT</option>
                    <option value="genome">The synthetic genome and its annotation</option>
                </param>
                <param argument="--indirect-targets" type="integer" min="0" max="200000" value="40" label="Indirect targets"/>
                <param argument="--indirect-consensus" type="text" value="RRTGACTCAY" label="Their motif">
                    <validator type="regex" message="Give IUPAC letters only.">^[A-Za-z]+$</validator>
                </param>
                <param argument="--bystanders" type="integer" min="0" max="200000" value="20" label="Genes that change without any motif"/>
                <param argument="--effect" type="float" min="0" max="20" value="2" label="Typical log2 fold change of a target"/>
                <param argument="--noise" type="float" min="0.001" max="20" value="0.2" label="Standard error of a well-measured log2 fold change"/>
                <param argument="--clusters" type="integer" min="0" max="1000" value="5" label="Co-expression clusters"/>
                <param argument="--cluster-size" type="integer" min="2" max="200000" value="60" label="Genes in each"/>
            </when>
            <when value="power">
                <param argument="--set-sizes" type="text" value="5,10,20,40,80,160" label="Other numbers of genes to try">
                    <validator type="regex" message="Give whole numbers with commas between.">^[0-9, ]*$</validator>
                </param>
                <param argument="--trials" type="integer" min="1" max="100000" value="100" label="Simulations for each"/>
                <param argument="--discovery" type="boolean" truevalue="--discovery" falsevalue="" checked="false" label="Also try Discover motifs" help="The search of the main workflow. It takes minutes instead of seconds."/>
            </when>
        </conditional>
        <expand macro="seed"/>
    </inputs>
    <outputs>
        <expand macro="part" part="mutant" name="promoters" file="promoters.fa" format="fasta" label="promoters"/>
        <expand macro="part" part="mutant" name="expression" file="expression.tsv" label="deletion experiment"/>
        <expand macro="part" part="mutant" name="ontology" file="ontology.obo" format="obo" label="ontology"/>
        <expand macro="part" part="mutant" name="annotations" file="annotations.gaf" format="txt" label="annotations"/>
        <expand macro="part" part="truth" name="motifs" file="motifs.meme" format="txt" label="planted motifs and decoys"/>
        <expand macro="part" part="truth" name="gene_sets" file="gene_sets.tsv" label="true targets"/>
        <expand macro="part" part="truth" name="selection" file="selection.tsv" label="true selection"/>
        <expand macro="part" part="truth" name="sites" file="sites.tsv" label="planted sites"/>
        <expand macro="part" part="clusters" name="profiles" file="profiles.tsv" label="time course"/>
        <expand macro="part" part="clusters" name="cluster_sets" file="clusters.tsv" label="co-expression clusters"/>
        <expand macro="part" part="clusters" name="weak_motif" file="weak_motif.meme" format="txt" label="weak motif"/>
        <expand macro="part" part="further" name="binding" file="binding.tsv" label="binding p-values"/>
        <expand macro="part" part="further" name="overexpression" file="overexpression.tsv" label="overexpression experiment"/>
        <expand macro="part" part="further" name="processes" file="processes.gmt" format="txt" label="processes"/>
        <expand macro="part" part="genome" name="genome" file="genome.fa.gz" format="fasta.gz" label="genome">
            <filter>promoters_source['source'] == 'none'</filter>
        </expand>
        <expand macro="part" part="genome" name="annotation" file="annotation.gff3.gz" format="gff3.gz" label="gene annotation">
            <filter>promoters_source['source'] == 'none'</filter>
        </expand>
        <data name="power" format="tsv" from_work_dir="out/power.tsv" label="Simulated: power">
            <filter>aim['kind'] == 'power'</filter>
        </data>
        <data name="plot" format="png" from_work_dir="out/power.png" label="Simulated: power curve">
            <filter>aim['kind'] == 'power'</filter>
        </data>
    </outputs>
    <tests>
        <!-- The form's defaults at 500 genes give the suite's test data, byte for byte. -->
        <test expect_num_outputs="6">
            <conditional name="promoters_source">
                <param name="source" value="none"/>
                <param name="genes" value="500"/>
            </conditional>
            <conditional name="aim">
                <param name="kind" value="experiment"/>
                <param name="parts" value="mutant,genome"/>
            </conditional>
            <output name="promoters" file="promoters.fa"/>
            <output name="expression" file="expression.tsv"/>
        </test>
        <!-- A motif from a file, in given promoters, is always found in 40 genes and never in 2. -->
        <test expect_num_outputs="2">
            <conditional name="motifs_source">
                <param name="source" value="history"/>
                <param name="motifs" value="motifs.meme" ftype="txt"/>
            </conditional>
            <param name="motif" value="decoy_3"/>
            <conditional name="promoters_source">
                <param name="source" value="history"/>
                <param name="promoters" value="promoters.fa"/>
            </conditional>
            <conditional name="aim">
                <param name="kind" value="power"/>
                <param name="set_sizes" value="2"/>
                <param name="trials" value="10"/>
                <param name="discovery" value="true"/>
            </conditional>
            <output name="power" ftype="tsv">
                <assert_contents>
                    <has_line_matching expression="enrich-words\t2\t2\t10\t0\t.*"/>
                    <has_line_matching expression="enrich-words\t40\t34\t10\t10\t.*"/>
                    <has_line_matching expression="discover-motifs\t40\t34\t10\t10\t.*"/>
                </assert_contents>
            </output>
        </test>
    </tests>
    <help><![CDATA[
**What it does**

Makes up an experiment whose truth is known, to try the other tools on. Or it answers the question that follows an empty
result: with this many genes and this motif, would I have found it?

**A whole experiment**

A factor is deleted. Its *direct targets* fall, and a chosen share of them has a site of its motif, gathered at one
distance from the start. *Indirect targets* rise and carry another motif; *bystanders* change without one. Each kind of
target has a process in a small ontology. A time course has co-expression clusters with motifs of their own.

In the motif file, M1 is the factor's motif and M2 the indirect one; C1, C2 and so on belong to the clusters, and D1 to D3
are planted nowhere. The table of sites has each one's gene, position, strand and sequence.

**How often the motif would have been found**

For each number of genes, sites are planted in random sets and searched for with the real tools at their defaults::

    method        genes  carriers  trials  found  power  power_low  power_high
    enrich-words  40     34        100     100    1      0.96       1

*Enrich words* and *Discover motifs* must find the motif, or a part of it, with q <= 0.05; *Assess motifs* is given the motif,
and needs p < 0.0001 and q <= 0.05. *carriers* is the genes with a site, and *power_low* to *power_high* is the 95% interval.

**Limits**

Synthetic DNA has no repeats or islands, so it flatters every method: for a realistic answer give your own promoters.
Power is for one gene set and one motif; searching many costs some of it.
    ]]></help>
    <citations>
        <expand macro="cite_chen"/>
        <expand macro="cite_jakt"/>
    </citations>
</tool>
