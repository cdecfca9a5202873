<macros>
    <xml name="word_options">
        <param argument="--word-length" type="integer" min="4" max="10" value="7" label="Bases in a word"/>
        <param argument="--word-p" type="float" min="0" max="1" value="0.0001" label="A word's p-value must be below"/>
        <param argument="--best-words" type="integer" min="1" max="10000" value="2" label="Words to keep for each set"/>
        <param argument="--min-presence" type="float" min="0" max="1" value="0.5" label="A word must be in more than this share of a set's promoters"/>
    </xml>
    <token name="@WORD_OPTIONS@"><![CDATA[
        --word-length $advanced.word_length
        --word-p $advanced.word_p
        --best-words $advanced.best_words
        --min-presence $advanced.min_presence
    ]]></token>
</macros>
