<macros>
    <!-- What the tools of Jakt's method share. All but "profiles" stand in the section "advanced". -->
    <xml name="background">
        <param argument="--background" type="text" optional="true" label="Background" help="The share of G and C together (the paper has 0.38), or the shares of A,C,G,T. Leave empty to count them from the promoters.">
            <validator type="regex" message="Give one number, or four with commas between.">^[0-9., ]*$</validator>
        </param>
    </xml>
    <token name="@BACKGROUND@"><![CDATA[
        #if $advanced.background
            --background=${quote(str($advanced.background))}
        #end if
    ]]></token>

    <xml name="samples">
        <param argument="--sample-sizes" type="text" optional="true" label="Sample sizes" help="Such as 50,100,200. Leave empty for the paper's nine, 50 to 600, which are scaled down below 1,200 genes.">
            <validator type="regex" message="Give whole numbers with commas between.">^[0-9, ]*$</validator>
        </param>
        <param argument="--population" type="select" label="Genes to rank">
            <option value="auto" selected="true">The genes of the sets if they are a broad partition, else all</option>
            <option value="sets">The genes of the sets</option>
            <option value="all">All promoters, or all genes of the selection</option>
        </param>
    </xml>
    <token name="@SAMPLES@"><![CDATA[
        #if $advanced.sample_sizes
            --sample-sizes=${quote(str($advanced.sample_sizes))}
        #end if
        --population $advanced.population
    ]]></token>

    <xml name="profiles" token_optional="false" token_help="">
        <param argument="--profiles" type="data" format="tsv,tabular,csv,txt,xlsx" optional="@OPTIONAL@" label="Expression profiles" help="One row a gene, one column a sample or time point. @HELP@"/>
        <expand macro="optional_text" argument="--columns" label="Columns of the profiles" help="Names, numbers or patterns, with commas between, such as cdc28_*. Leave empty for all numeric columns."/>
    </xml>
    <xml name="profile_rule">
        <param argument="--values" name="profile_values" type="select" label="The profiles hold">
            <option value="auto" selected="true">Counts if none is negative and some are over 50, else logarithms</option>
            <option value="log">Logarithms, such as log ratios</option>
            <option value="counts">Counts, TPM or intensities, to be normalised and logged</option>
        </param>
        <param argument="--max-missing" type="float" min="0" max="1" value="0.5" label="The largest share of a profile that may be missing"/>
    </xml>
    <token name="@PROFILES@"><![CDATA[
        #if $profiles
            --profiles '$profiles'
            --values $advanced.profile_values
            --max-missing $advanced.max_missing
            #if $columns
                --columns=${quote(str($columns))}
            #end if
        #end if
    ]]></token>
</macros>
