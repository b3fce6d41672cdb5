; Installs for one user, so that it needs no administrator. It is made by packaging/windows/build, which defines
; VERSION, FOLDER, ICON, REMOVALS and OUTPUT.
Target amd64-unicode
ManifestDPIAware true
SetCompressor /SOLID lzma
RequestExecutionLevel user
Name "Ludostep ${VERSION}"
BrandingText "Ludostep"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Ludostep"

!define CLASSES "Software\Classes"
!define UNINSTALL "Software\Microsoft\Windows\CurrentVersion\Uninstall\Ludostep"
InstallDirRegKey HKCU "${UNINSTALL}" InstallLocation

!include MUI2.nsh
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\ludostep-client.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE French
LangString REPLAY ${LANG_ENGLISH} "Ludostep replay"
LangString REPLAY ${LANG_FRENCH} "Partie enregistrée de Ludostep"
LangString VIEWER ${LANG_ENGLISH} "Ludostep Viewer"
LangString VIEWER ${LANG_FRENCH} "Visionneuse Ludostep"

!macro RefreshFileTypes
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
  SetOutPath "$INSTDIR"
  File /r "${FOLDER}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateDirectory "$SMPROGRAMS\Ludostep"
  CreateShortcut "$SMPROGRAMS\Ludostep\Ludostep.lnk" "$INSTDIR\ludostep-client.exe"
  CreateShortcut "$SMPROGRAMS\Ludostep\$(VIEWER).lnk" "$INSTDIR\ludostep-viewer.exe"

  WriteRegStr HKCU "${CLASSES}\.replay" "" Ludostep.Replay
  WriteRegStr HKCU "${CLASSES}\Ludostep.Replay" "" "$(REPLAY)"
  WriteRegStr HKCU "${CLASSES}\Ludostep.Replay\DefaultIcon" "" '"$INSTDIR\ludostep-viewer.exe",0'
  WriteRegStr HKCU "${CLASSES}\Ludostep.Replay\shell\open\command" "" '"$INSTDIR\ludostep-viewer.exe" "%1"'
  !insertmacro RefreshFileTypes

  WriteRegStr HKCU "${UNINSTALL}" DisplayName Ludostep
  WriteRegStr HKCU "${UNINSTALL}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL}" DisplayIcon "$INSTDIR\ludostep-client.exe"
  WriteRegStr HKCU "${UNINSTALL}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL}" UninstallString '"$INSTDIR\uninstall.exe"'
SectionEnd

; It removes only the files that it installed. Profiles, and whatever the user put in the folder, stay.
Section Uninstall
  !include "${REMOVALS}"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Ludostep\*.lnk"
  RMDir "$SMPROGRAMS\Ludostep"
  ReadRegStr $0 HKCU "${CLASSES}\.replay" ""
  StrCmp $0 Ludostep.Replay 0 +2
  DeleteRegValue HKCU "${CLASSES}\.replay" ""
  DeleteRegKey HKCU "${CLASSES}\Ludostep.Replay"
  DeleteRegKey HKCU "${UNINSTALL}"
  !insertmacro RefreshFileTypes
SectionEnd
