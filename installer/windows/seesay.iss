; Not yet run: this recipe for Inno Setup 6.3 has never been compiled.
; installer/package.py gives it Version and Bundle.

[Setup]
AppId=Seesay
AppName=Seesay
AppVersion={#Version}
DefaultDirName={autopf}\Seesay
; Windows asks for an administrator on a secure desktop, where a screen reader may be silent.
PrivilegesRequired=lowest
DisableDirPage=yes
DisableProgramGroupPage=yes
ArchitecturesAllowed=x64compatible
ArchitecturesInstallIn64BitMode=x64compatible
; Qt 6.10 and later need the ICU library that came with this build.
MinVersion=10.0.18362
UninstallDisplayIcon={app}\seesay-app.exe
Compression=lzma2/fast

[InstallDelete]
; An older version's libraries must not be loaded by this one.
Type: filesandordirs; Name: "{app}\_internal"

[Files]
Source: "{#Bundle}\*"; DestDir: "{app}"; Flags: recursesubdirs ignoreversion

[Icons]
Name: "{autoprograms}\Seesay"; Filename: "{app}\seesay-app.exe"

[Registry]
; Seesay writes this value when told to start at login. The user's own files are kept.
Root: HKCU; Subkey: "Software\Microsoft\Windows\CurrentVersion\Run"; ValueType: none; ValueName: "Seesay"; Flags: dontcreatekey uninsdeletevalue

[Run]
Filename: "{app}\seesay-app.exe"; Description: "Start Seesay"; Flags: postinstall nowait skipifsilent

[UninstallRun]
Filename: "{app}\seesay-app.exe"; Parameters: "app quit"; RunOnceId: "Quit"
