<?xml version="1.0" encoding="UTF-8"?>
<!-- A made-up article that shows what interlit reads. Its experiments never took place. -->
<article article-type="research-article">
  <front>
    <journal-meta><journal-title-group><journal-title>Made-up Examples</journal-title></journal-title-group></journal-meta>
    <article-meta>
      <title-group><article-title>KEAP1 links NFE2L2 to CUL3 and is sequestered by SQSTM1 (a made-up article)</article-title></title-group>
      <pub-date><year>2027</year></pub-date>
      <abstract>
        <p>Cells answer oxidative stress by stabilising the transcription factor NFE2L2. Here we show that human Kelch-like ECH-associated protein 1 (KEAP1) binds NFE2L2 directly and recruits it to CUL3. A two-hybrid screen identified SQSTM1 as a further binding partner of KEAP1. KEAP1 interacts with CUL3 through its BTB domain, and with SQSTM1 through its Kelch repeats. SQSTM1 thus competes for the adaptor and turns the stress response on.</p>
      </abstract>
    </article-meta>
  </front>
  <body>
    <sec sec-type="intro">
      <title>Introduction</title>
      <p>Ubiquitin ligases set the lifetime of many transcription factors. MDM2 is known to bind p53 and mark it for degradation <xref ref-type="bibr" rid="r1">[1]</xref>. How NFE2L2 is kept scarce in unstressed cells is less clear. We therefore looked for the proteins that hold it in the cytoplasm.</p>
    </sec>
    <sec sec-type="results">
      <title>Results</title>
      <sec>
        <title>KEAP1 binds NFE2L2 directly</title>
        <p>We expressed FLAG-KEAP1 in HEK293 cells and precipitated it with an antibody against the tag. Endogenous NFE2L2 co-immunoprecipitated with FLAG-KEAP1 (<xref ref-type="fig" rid="f1">Fig. 1A</xref>). In contrast, KEAP1 did not interact with STAT3. To learn whether the contact is direct, we purified both proteins from <italic>E. coli</italic>. GST-KEAP1 pulled down NFE2L2, whereas GST alone did not (<xref ref-type="fig" rid="f1">Fig. 1B</xref>). By surface plasmon resonance, KEAP1 bound NFE2L2 with a dissociation constant of 20 nM (<xref ref-type="fig" rid="f1">Fig. 1C</xref>).</p>
        <fig id="f1">
          <label>Figure 1</label>
          <caption>
            <title>KEAP1 interacts with NFE2L2.</title>
            <p>(A) Lysates of HEK293 cells expressing FLAG-KEAP1 were immunoprecipitated with anti-FLAG. The precipitates were blotted for NFE2L2. (B) Pull-down of purified NFE2L2 by GST-KEAP1. (C) Sensorgrams of NFE2L2 binding to KEAP1.</p>
          </caption>
        </fig>
      </sec>
      <sec>
        <title>KEAP1 associates with CUL3</title>
        <p>We next asked which ligase serves the adaptor. CUL3, but not CUL1, was detected in KEAP1 immunoprecipitates from HeLa cells (<xref ref-type="fig" rid="f2">Fig. 2A</xref>). Deleting the BTB domain abolished the interaction of KEAP1 with CUL3. Purified KEAP1 and CUL3 formed a stable complex in gel filtration (<xref ref-type="fig" rid="f2">Fig. 2B</xref>).</p>
      </sec>
      <sec>
        <title>SQSTM1 is a binding partner of KEAP1</title>
        <p>Using KEAP1 as bait in a yeast two-hybrid screen, we isolated SQSTM1 eleven times. We confirmed that SQSTM1 interacts with KEAP1 by co-immunoprecipitation in HeLa cells (<xref ref-type="fig" rid="f2">Fig. 2C</xref>). KEAP1 colocalized with SQSTM1 in cytoplasmic bodies (<xref ref-type="fig" rid="f2">Fig. 2D</xref>). Cells with many such bodies made more HMOX1 mRNA.</p>
        <fig id="f2">
          <label>Figure 2</label>
          <caption>
            <title>KEAP1 binds CUL3 and SQSTM1.</title>
            <p>(A) Co-immunoprecipitation of CUL3 with KEAP1. (B) Gel filtration of the KEAP1–CUL3 complex. (C) SQSTM1 co-immunoprecipitates with KEAP1. (D) Confocal images of KEAP1 and SQSTM1.</p>
          </caption>
        </fig>
      </sec>
    </sec>
    <sec sec-type="discussion">
      <title>Discussion</title>
      <p>Our data show that KEAP1 binds NFE2L2 and CUL3 at separate sites. Because SQSTM1 interacts with the Kelch repeats of KEAP1, it can free the transcription factor. KEAP1 may also interact with PGAM5, which we have not tested.</p>
    </sec>
  </body>
  <back>
    <ref-list><ref id="r1"><mixed-citation>A made-up reference.</mixed-citation></ref></ref-list>
  </back>
</article>
