<tool id="motifgauge_scan_motifs" name="Scan motifs" version="@TOOL_VERSION@" profile="@PROFILE@" license="MIT">
    <description>in promoters: each gene's score, and the sites</description>
    <macros>
        <import>macros.xml</import>
        <import>macros_motifs.xml</import>
        <import>macros_scanning.xml</import>
        <import>macros_sites.xml</import>
    </macros>
    <expand macro="topics"/>
    <edam_operations>
        <edam_operation>operation_0239</edam_operation>
    </edam_operations>
    <expand macro="runtime"/>
    <command detect_errors="exit_code"><![CDATA[
        #from shlex import quote
        @RUN@ scan-motifs
        @MOTIFS@
        @PROMOTERS@
        @GENE_SETS@
        @SELECTION@
        @GENE_NAMES@
        --score $score
        --sites $listed_sites
        --site-p $site_p
        @BACKGROUND@
        @OUTPUTS@
    ]]></command>
    <inputs>
        <expand macro="motifs"/>
        <expand macro="promoters"/>
        <param argument="--score" type="select" label="A gene's score is">
            <option value="best" selected="true">Its best site's</option>
            <option value="affinity">Its total affinity, over all sites</option>
        </param>
        <expand macro="extra_outputs">
            <expand macro="site_choices"/>
        </expand>
        <param argument="--sites" name="listed_sites" type="select" label="Sites to list">
            <option value="all" selected="true">All below the p-value</option>
            <option value="best">Each gene's best for each motif</option>
        </param>
        <param argument="--site-p" type="float" min="0" max="0.05" value="0.0001" label="A site's p-value must be below" help="Motifs of six bases or fewer need about 0.001."/>
        <expand macro="gene_sets" help="Only for the site map and the position tests."/>
        <expand macro="selection" help="Only for the site map and the position tests."/>
        <expand macro="gene_names"/>
        <section name="advanced" title="Advanced options">
            <expand macro="background"/>
        </section>
    </inputs>
    <outputs>
        <expand macro="main_output" label="scores"/>
        <expand macro="site_outputs"/>
        <expand macro="notes_output"/>
    </outputs>
    <tests>
        <!-- A score for every gene and motif, and a planted site at its place in the promoter and the genome. -->
        <test expect_num_outputs="3">
            <conditional name="motifs_source">
                <param name="motifs" value="motifs.meme" ftype="txt"/>
            </conditional>
            <conditional name="promoters_source">
                <param name="promoters" value="promoters.fa"/>
            </conditional>
            <param name="extra_outputs" value="sites,bed"/>
            <section name="advanced">
                <param name="background" value="0.38"/>
            </section>
            <output name="out">
                <assert_contents>
                    <has_n_lines n="501"/>
                    <has_n_columns n="11"/>
                </assert_contents>
            </output>
            <output name="sites">
                <assert_contents>
                    <has_line_matching expression="M1\tSIM0015\t-186\t10\t\+\t16\.38\d*\t[^\t]+\tCCTTACTAAG"/>
                </assert_contents>
            </output>
            <output name="bed">
                <assert_contents>
                    <has_line_matching expression="sim1\t11548\t11558\tM1\|SIM0015\t164\t-"/>
                </assert_contents>
            </output>
        </test>
        <!-- A background that is no set of shares is refused. -->
        <test expect_failure="true">
            <conditional name="motifs_source">
                <param name="source" value="bundled"/>
            </conditional>
            <conditional name="promoters_source">
                <param name="promoters" value="promoters.fa"/>
            </conditional>
            <section name="advanced">
                <param name="background" value="0.3,0.3"/>
            </section>
            <assert_stderr>
                <has_text text="four that sum to 1"/>
            </assert_stderr>
        </test>
    </tests>
    <help><![CDATA[
**What it does**

Scores every promoter for every motif, on both strands. The scores can go to *Assess motifs*. On request it also
lists the sites, in the promoters and on the genome.

A site's score is in bits: the sum over its bases of log2((n + b) / (N + 1) / b), where n is the motif's count of that
base, N the column's total and b the base's background share. A gene's score is that of its best site, or its total
affinity: log2 of the odds summed over all its windows, so that several weak sites add up.

**Scores**

One row a gene, one column a motif::

    gene       MA0330.1    MA0331.1
    YAR007C    11.214      3.105
    YAR008W    11.214      NA

Windows with an N are skipped, and letter case is ignored. NA means that a promoter has no window as wide as the motif.

**The list of sites**

================= ==================================================================================
Column            Meaning
================= ==================================================================================
motif, gene       Ids, as in the inputs
position, width   The site's leftmost base on the gene's strand, and its bases
strand            Relative to the gene; a window is listed once, on its better strand
score             In bits
p_value           The exact chance that a random window scores as well on one strand (all sites only)
sequence          Read on the site's strand
================= ==================================================================================

The BED file names a site ``motif|gene`` and scores it in tenths of a bit.

@SITES_HELP@

**Limits**

Motifs are at most 100 bases wide. At p < 0.0001, chance alone gives a motif one site in 5,000 bases: a site is a
candidate, not evidence of binding.
    ]]></help>
    <citations>
        <expand macro="cite_jakt"/>
    </citations>
</tool>
