<macros>
    <xml name="requirements">
        <requirements>
            <requirement type="package" version="3.12">python</requirement>
            <requirement type="package" version="1.88">biopython</requirement>
            <requirement type="package" version="3.5.2">charset-normalizer</requirement>
            <requirement type="package" version="8.5.0">click</requirement>
            <requirement type="package" version="0.7.1">defusedxml</requirement>
            <requirement type="package" version="3.1.6">jinja2</requirement>
            <requirement type="package" version="0.6">lazy-loader</requirement>
            <requirement type="package" version="0.50.0">llvmlite</requirement>
            <requirement type="package" version="3.11.2">matplotlib-base</requirement>
            <requirement type="package" version="0.68.0">numba</requirement>
            <requirement type="package" version="2.4.6">numpy</requirement>
            <requirement type="package" version="3.0.6">pandas</requirement>
            <requirement type="package" version="12.3.0">pillow</requirement>
            <requirement type="package" version="25.0.0">pyarrow-core</requirement>
            <requirement type="package" version="0.6.1">python-calamine</requirement>
            <requirement type="package" version="1.8.0">python-isal</requirement>
            <requirement type="package" version="5.0.1">reportlab</requirement>
            <requirement type="package" version="1.18.1">scipy</requirement>
            <requirement type="package" version="4.70.1">tqdm</requirement>
            <requirement type="package" version="2.1.0">xopen</requirement>
        </requirements>
    </xml>
</macros>
