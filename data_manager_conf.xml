<data_managers>
    <data_manager tool_file="data_manager.xml" id="motifgauge_data_manager">
        <data_table name="motifgauge_promoters">
            <output>
                <column name="value"/>
                <column name="dbkey"/>
                <column name="name"/>
                <column name="path" output_ref="out">
                    <move type="directory">
                        <target base="${GALAXY_DATA_MANAGER_DATA_PATH}">motifgauge/${value}</target>
                    </move>
                    <value_translation>${GALAXY_DATA_MANAGER_DATA_PATH}/motifgauge/${value}/${path}</value_translation>
                    <value_translation type="function">abspath</value_translation>
                </column>
            </output>
        </data_table>
        <data_table name="motifgauge_go">
            <output>
                <column name="value"/>
                <column name="dbkey"/>
                <column name="name"/>
                <column name="ontology_path" output_ref="out">
                    <move type="directory">
                        <target base="${GALAXY_DATA_MANAGER_DATA_PATH}">motifgauge/${value}</target>
                    </move>
                    <value_translation>${GALAXY_DATA_MANAGER_DATA_PATH}/motifgauge/${value}/${ontology_path}</value_translation>
                    <value_translation type="function">abspath</value_translation>
                </column>
                <column name="annotations_path" output_ref="out">
                    <value_translation>${GALAXY_DATA_MANAGER_DATA_PATH}/motifgauge/${value}/${annotations_path}</value_translation>
                    <value_translation type="function">abspath</value_translation>
                </column>
            </output>
        </data_table>
        <data_table name="motifgauge_motifs">
            <output>
                <column name="value"/>
                <column name="name"/>
                <column name="path" output_ref="out">
                    <move type="directory">
                        <target base="${GALAXY_DATA_MANAGER_DATA_PATH}">motifgauge/${value}</target>
                    </move>
                    <value_translation>${GALAXY_DATA_MANAGER_DATA_PATH}/motifgauge/${value}/${path}</value_translation>
                    <value_translation type="function">abspath</value_translation>
                </column>
            </output>
        </data_table>
    </data_manager>
</data_managers>
