<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <!-- Other programs use some of these extensions too, and then the content decides. -->
  <mime-type type="application/x-life-rle">
    <comment>Life pattern (RLE)</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.rle"/>
    <magic priority="40">
      <match type="string" offset="0" value="#CXRLE"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-life-macrocell">
    <comment>Life pattern (macrocell)</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.mc"/>
    <magic priority="40">
      <match type="string" offset="0" value="[M2]"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-life-cells">
    <comment>Life pattern (plaintext)</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.cells"/>
    <magic priority="40">
      <match type="string" offset="0" value="!Name:"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-life">
    <comment>Life pattern (Life 1.05 or 1.06)</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.lif"/>
    <glob pattern="*.life"/>
    <magic priority="40">
      <match type="string" offset="0" value="#Life 1.0"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-life-mcell">
    <comment>Life pattern (MCell)</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.mcl"/>
    <magic priority="40">
      <match type="string" offset="0" value="#MCell"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-life-gzip">
    <comment>Life pattern (compressed)</comment>
    <sub-class-of type="application/gzip"/>
    <glob pattern="*.rle.gz"/>
    <glob pattern="*.mc.gz"/>
  </mime-type>
</mime-info>
