<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-gimlet">
    <comment>Gimlet exploration</comment>
    <sub-class-of type="application/json"/>
    <icon name="gimlet"/>
    <glob pattern="*.gimlet"/>
  </mime-type>
</mime-info>
