<macros>
    <xml name="site_choices">
        <option value="sites">Each site's position</option>
        <option value="bed">Sites on the genome (BED; needs promoters from Cut promoters)</option>
        <option value="site_map">A map of the sites in each gene set</option>
        <option value="site_tests">Tests that sites gather at one distance or on one strand</option>
    </xml>
    <xml name="site_outputs">
        <expand macro="extra_output" name="sites" label="sites"/>
        <expand macro="extra_output" name="bed" label="sites on the genome" format="bed"/>
        <expand macro="extra_output" name="site_map" label="site map" format="png"/>
        <expand macro="extra_output" name="site_tests" label="position and strand tests"/>
    </xml>
    <token name="@SITES_HELP@"><![CDATA[
**Sites**

A site's *position* is its leftmost base on the gene's strand; the base before the start site is -1. The *site map*
draws the sites in each promoter of a set, for at most 12 pairs of a motif and a set.

The *position and strand tests* compare a set's sites with the same motif's sites in the background genes. Each gene
has one vote, and a site that two divergent genes share counts once.

================================================ ==========================================================
Column                                           Meaning
================================================ ==========================================================
genes_with_site, sites, background_sites         Counts; a shared site is one site
window_start, window_end                         Where the set's sites are most in excess
share_in_window, background_share_in_window      The share of sites there, and the share expected
position_p, position_q                           p allows for all windows tried, q also for all rows
share_forward, background_share_forward          The share of sites on the gene's own strand
strand_p, strand_q                               Two-sided; NA for a palindrome, which has no strand
================================================ ==========================================================
    ]]></token>
</macros>
