# These two name the upgrade and the data folder. They never change.
appId: io.glassarcade.app
productName: Glass Arcade
copyright: Copyright the Glass Arcade contributors. MIT licence.
artifactName: glass-arcade-${version}-${os}-${arch}.${ext}

files:
  - out/**
  - '!out/*/third-party.md'
  - '!out/command'
  - build/icons/256x256.png
extraResources:
  - { from: LICENSE, to: licences/glass-arcade.txt }
  - { from: out/main/third-party.md, to: licences/third-party-main.md }
  - { from: out/renderer/third-party.md, to: licences/third-party-page.md }
  # The coastline is under the LGPL: its text, its credit and the data itself go along.
  - { from: renderer/games/boat-race/rules/data, to: licences/frenchman-bay }
extraMetadata:
  # A deb must name a home page. The release workflow passes the repository's own address.
  homepage: https://glass-arcade.invalid
electronLanguages: [en-US]
npmRebuild: false
# No updater, so no update feed.
publish: null

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  grantFileProtocolExtraPrivileges: false
  onlyLoadAppFromAsar: true
  enableEmbeddedAsarIntegrityValidation: true
  # There are no cookies, and on macOS it would ask for the Keychain.
  enableCookieEncryption: false

fileAssociations:
  - ext: glassrun
    name: Glass Arcade run
    description: Glass Arcade run
    mimeType: application/x-glassrun
    role: Viewer
  - ext: glasscup
    name: Glass Arcade cup
    description: Glass Arcade cup
    mimeType: application/x-glasscup
    role: Viewer
  - ext: glassentry
    name: Glass Arcade hand-in
    description: Glass Arcade hand-in
    mimeType: application/x-glassentry
    role: Viewer

win:
  icon: build/icon.ico
  target:
    - { target: nsis, arch: [x64, arm64] }
    - { target: zip, arch: [x64, arm64] }
nsis:
  oneClick: false
  allowToChangeInstallationDirectory: true
  buildUniversalInstaller: false
  differentialPackage: false
  deleteAppDataOnUninstall: false

mac:
  icon: build/icon.icns
  category: public.app-category.arcade-games
  minimumSystemVersion: '13.0'
  # Ad hoc. With no signature at all, the flipped fuses would break Electron's own.
  identity: '-'
  entitlements: build/entitlements.mac.plist
  entitlementsInherit: build/entitlements.mac.plist
  target:
    - { target: dmg, arch: [x64, arm64] }
dmg:
  writeUpdateInfo: false

linux:
  icon: build/icons
  executableName: glass-arcade
  syncDesktopName: true
  # build/package.ts takes the space out of the name that Linux installs under.
  desktop: { entry: { Name: Glass Arcade } }
  category: Game;ArcadeGame
  synopsis: Four offline arcade games
  maintainer: The Glass Arcade contributors <maintainer@glass-arcade.invalid>
  target:
    - { target: AppImage, arch: [x64, arm64] }
    - { target: deb, arch: [x64, arm64] }
    - { target: tar.gz, arch: [x64, arm64] }
appImage:
  # The default is --no-sandbox, always. Its launcher adds that by itself where it must.
  executableArgs: []
deb:
  packageCategory: games
  # electron-builder's own list, with the sound and graphics libraries that it leaves out.
  depends:
    - libgtk-3-0
    - libnotify4
    - libnss3
    - libxss1
    - libxtst6
    - xdg-utils
    - libatspi2.0-0
    - libuuid1
    - libsecret-1-0
    - libasound2t64 | libasound2
    - libgbm1
