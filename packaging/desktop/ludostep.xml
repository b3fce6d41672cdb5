<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-ludostep-replay">
    <comment>Ludostep replay</comment>
    <comment xml:lang="fr">partie enregistrée de Ludostep</comment>
    <icon name="ludostep"/>
    <glob pattern="*.replay"/>
    <magic priority="60">
      <match type="string" offset="0" value="\x89LUDO\r\n\x1a"/>
    </magic>
  </mime-type>
</mime-info>
