<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.lifescope.Lifescope</id>
  <name>Lifescope</name>
  <summary>Draw and run cellular automata on your GPU</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <description>
    <p>
      Lifescope is a workbench for the Game of Life on OpenCL. You draw on a board while it runs on
      your GPU, step back through its history, and identify what it has made.
    </p>
    <p>
      It also lists your OpenCL devices, charts their speeds against the CPU, and checks and times
      your own Life kernels.
    </p>
  </description>
  <launchable type="desktop-id">org.lifescope.Lifescope.desktop</launchable>
  <provides>
    <binary>lifescope</binary>
    <binary>lifescope-cli</binary>
    <mediatype>application/x-life-rle</mediatype>
    <mediatype>application/x-life-macrocell</mediatype>
    <mediatype>application/x-life-cells</mediatype>
    <mediatype>application/x-life</mediatype>
    <mediatype>application/x-life-mcell</mediatype>
    <mediatype>application/x-life-gzip</mediatype>
  </provides>
  <releases>
    <release version="2.0.0" date="2026-12-31"/>
  </releases>
  <content_rating type="oars-1.1"/>
</component>
