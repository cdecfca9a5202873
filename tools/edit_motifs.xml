<tool id="motifgauge_edit_motifs" name="Edit motifs" version="@TOOL_VERSION@" profile="@PROFILE@" license="MIT">
    <description>build, pick, trim, convert and draw them, or swap their columns</description>
    <macros>
        <import>macros.xml</import>
        <import>macros_motifs.xml</import>
    </macros>
    <expand macro="topics"/>
    <edam_operations>
        <edam_operation>operation_0335</edam_operation>
        <edam_operation>operation_0566</edam_operation>
    </edam_operations>
    <expand macro="runtime"/>
    <command detect_errors="exit_code"><![CDATA[
        #from shlex import quote
        @RUN@ edit-motifs
        #if $motifs_source.source == 'sites'
            --sites '$motifs_source.sites'
            --id=${quote(str($motifs_source.id))}
            $motifs_source.align
            #if str($motifs_source.width)
                --width $motifs_source.width
            #end if
            --trials $motifs_source.trials
            --seed $motifs_source.seed
        #else if $motifs_source.source == 'consensus'
            --consensus=${quote(str($motifs_source.consensus))}
        #else
            @MOTIFS@
        #end if
        #if $pick
            --pick=${quote(str($pick))}
        #end if
        --first $edits.first
        #if str($edits.last)
            --last $edits.last
        #end if
        --trim $edits.trim
        $edits.reverse
        #if $swaps.donor_source.source == 'installed'
            --donor '$swaps.donor_source.donor.fields.path'
        #else if $swaps.donor_source.source != 'none'
            --donor '$swaps.donor_source.donor'
        #end if
        #if $swaps.donor_motif
            --donor-motif=${quote(str($swaps.donor_motif))}
        #end if
        #if $swaps.swap_positions
            --swap-positions=${quote(str($swaps.swap_positions))}
        #end if
        --combine $swaps.combine
        --format $format
        --out-motifs '$motifs'
        @OUTPUTS@
    ]]></command>
    <inputs>
        <expand macro="motifs_source">
            <token name="last_options">
                <option value="sites">Binding sites, aligned or not</option>
                <option value="consensus">A consensus that I type</option>
            </token>
            <token name="whens">
                <when value="sites">
                    <param argument="--sites" type="data" format="fasta,fasta.gz,txt,tsv,tabular" label="Sites" help="FASTA, or one site a line."/>
                    <param argument="--id" type="text" value="" label="Id of the new motif">
                        <expand macro="verbatim_text"/>
                    </param>
                    <param argument="--align" type="boolean" truevalue="--align" falsevalue="" checked="false" label="Align the sites even if they are all of one length" help="Sites of different lengths are always aligned, on both strands."/>
                    <param argument="--width" type="integer" min="4" max="100" optional="true" label="Width to align them to" help="Leave empty to have it found."/>
                    <param argument="--trials" type="integer" min="99" max="1000000" value="9999" label="Shuffles for each test of dependence"/>
                    <expand macro="seed"/>
                </when>
                <when value="consensus">
                    <param argument="--consensus" type="text" optional="false" label="IUPAC words" help="Such as TGASTCA; part several with commas or spaces.">
                        <validator type="regex" message="Give IUPAC letters only.">^[A-Za-z][A-Za-z, ]*$</validator>
                    </param>
                </when>
            </token>
        </expand>
        <param argument="--pick" type="text" optional="true" label="Keep only these ids or names" help="Part them with commas or spaces. Leave empty to keep all.">
            <expand macro="verbatim_text"/>
        </param>
        <param argument="--format" type="select" label="Write the motifs as">
            <option value="meme" selected="true">MEME text</option>
            <option value="meme-xml">MEME XML, for FIMO</option>
            <option value="jaspar">JASPAR</option>
            <option value="transfac">TRANSFAC</option>
            <option value="homer">HOMER</option>
            <option value="consensus">IUPAC consensus</option>
        </param>
        <expand macro="extra_outputs">
            <option value="plot" selected="true">Logos</option>
            <option value="alignment">The sites as aligned (needs sites)</option>
            <option value="dependence">Tests of dependence between positions (needs sites)</option>
            <option value="dependence_plot">A plot of those tests (needs sites)</option>
        </expand>
        <section name="edits" title="Trim and reverse">
            <param argument="--first" type="integer" min="1" max="100" value="1" label="First position to keep"/>
            <param argument="--last" type="integer" min="1" max="100" optional="true" label="Last position to keep"/>
            <param argument="--trim" type="float" min="0" max="2" value="0.0" label="Drop the positions at either end with fewer bits than" help="0.3 removes most uninformative flanks."/>
            <param argument="--reverse" type="boolean" truevalue="--reverse" falsevalue="" checked="false" label="Take the reverse complement, after trimming"/>
        </section>
        <section name="swaps" title="Swap columns in from another description of the motif">
            <expand macro="optional_motifs" name="donor" label="Donor" none="No swaps"/>
            <param argument="--donor-motif" type="text" optional="true" label="The donor's id or name" help="Needed if its file has several motifs.">
                <expand macro="verbatim_text"/>
            </param>
            <param argument="--swap-positions" type="text" optional="true" label="Positions to swap" help="Such as 4,7,8. Leave empty for all in which the two motifs differ.">
                <validator type="regex" message="Give whole numbers, parted by commas.">^[0-9, ]*$</validator>
            </param>
            <param argument="--combine" type="integer" min="1" max="10" value="5" label="Swap every combination of this many most different positions"/>
        </section>
    </inputs>
    <outputs>
        <data name="motifs" format="txt" label="${tool.name} on ${on_string}: motifs">
            <change_format>
                <when input="format" value="meme-xml" format="memexml"/>
            </change_format>
        </data>
        <expand macro="main_output" label="summary"/>
        <expand macro="extra_output" name="plot" label="logos" format="png"/>
        <expand macro="extra_output" name="alignment" label="aligned sites"/>
        <expand macro="extra_output" name="dependence" label="dependence between positions"/>
        <expand macro="extra_output" name="dependence_plot" label="dependence plot" format="png"/>
        <expand macro="notes_output"/>
    </outputs>
    <tests>
        <!-- Unaligned sites of both strands become their motif, in the datatype that FIMO takes. -->
        <test expect_num_outputs="4">
            <conditional name="motifs_source">
                <param name="source" value="sites"/>
                <param name="sites" value="unaligned_sites.txt"/>
                <param name="id" value="it's $mine"/>
            </conditional>
            <param name="format" value="meme-xml"/>
            <param name="extra_outputs" value="alignment,dependence"/>
            <output name="motifs" ftype="memexml">
                <assert_contents>
                    <is_valid_xml/>
                    <has_text text="name=&quot;it's_$mine&quot; alt=&quot;&quot; width=&quot;8&quot; sites=&quot;8&quot;"/>
                </assert_contents>
            </output>
            <output name="out">
                <assert_contents>
                    <has_text text="TGCACCYA"/>
                </assert_contents>
            </output>
            <output name="alignment">
                <assert_contents>
                    <has_n_lines n="9"/>
                    <has_text text="&#009;-&#009;" n="3"/>
                </assert_contents>
            </output>
            <output name="dependence">
                <assert_contents>
                    <has_n_columns n="11"/>
                </assert_contents>
            </output>
        </test>
        <!-- Two positions swapped in from a built-in motif give each variant, between the two originals. -->
        <test expect_num_outputs="3">
            <conditional name="motifs_source">
                <param name="source" value="history"/>
                <param name="motifs" value="motifs.meme"/>
            </conditional>
            <param name="pick" value="C1"/>
            <section name="swaps">
                <conditional name="donor_source">
                    <param name="source" value="bundled"/>
                    <param name="donor" value="jaspar:fungi"/>
                </conditional>
                <param name="donor_motif" value="Rap1"/>
                <param name="swap_positions" value="4,7"/>
            </section>
            <output name="motifs" ftype="txt">
                <assert_contents>
                    <has_text text="MOTIF " n="5"/>
                    <has_text text="MOTIF C1_4+7 "/>
                </assert_contents>
            </output>
            <output name="plot">
                <assert_contents>
                    <has_image_width min="1000"/>
                </assert_contents>
            </output>
        </test>
    </tests>
    <help><![CDATA[
**What it does**

Takes motifs from a file or library, or builds them from sites or a consensus. It then picks, trims, reverses and
swaps columns, in that order, and writes the result in the format that you choose. FIMO takes only *MEME XML*.

**From sites**

Sites of one length are counted as they stand. Others are first aligned on both strands, one site a sequence::

    ATTGCACCCAGT
    CTGGGTGCAAC
    GTGCACCTAT

A matrix assumes that its positions are independent. The *dependence* table tests that for each pair that varies:

=========================== ==============================================================================
Column                      Meaning
=========================== ==============================================================================
position, other_position    The pair, numbered before any trimming or reversing
sites, bits                 The sites with a base at both, and the mutual information
bases, observed, expected   The two bases that are most in excess together
as_extreme, trials          The shuffles of one position that gave as much information, and all shuffles
p_value, q_value            The p-value, and the false discovery rate over all pairs
=========================== ==============================================================================

**Swapping columns**

When two descriptions of one motif perform differently, swaps show which positions matter (Jakt 2001, Figure 3).
Pick one motif and a donor; they are aligned for you. The result holds the motif, its variants and the donor.
``RAP1_4+7`` is RAP1 with the donor's columns at positions 4 and 7. The variants are each position alone, every
combination of the most different ones, and then one more at a time until all are swapped. Run *Assess motifs* on
the result. The best of many variants flatters itself; *Refine a motif* gives a figure on held-out genes.

**Summary**

Each motif's id, name, width, number of sites, information in bits and consensus.

**Limits**

- Motifs are at most 100 wide, and the plot shows the first 60.
- A consensus, or a matrix of probabilities with no number of sites, is taken to come from 20 sites.
- Spaces in ids become underscores. HOMER's format keeps neither the name nor the number of sites.
- Repeated or related sites look like dependence; give each site once.
    ]]></help>
    <citations>
        <expand macro="cite_jakt"/>
    </citations>
</tool>
