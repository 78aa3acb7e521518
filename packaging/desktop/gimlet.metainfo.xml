<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>gimlet.desktop</id>
  <name>Gimlet</name>
  <summary>See what GCC does to your code</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Gimlet shows what GCC does to a function, one pass at a time. Source, the GIMPLE graph, RTL and assembly stand
      side by side, linked down to the expression. The same answers are there on the command line.
    </p>
  </description>
  <launchable type="desktop-id">gimlet.desktop</launchable>
  <provides>
    <binary>gimlet</binary>
    <mediatype>application/x-gimlet</mediatype>
    <mediatype>text/x-csrc</mediatype>
    <mediatype>text/x-chdr</mediatype>
    <mediatype>text/x-c++src</mediatype>
    <mediatype>text/x-c++hdr</mediatype>
    <mediatype>text/x-fortran</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
