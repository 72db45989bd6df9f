<?xml version="1.0" encoding="utf-8"?>
<manifest xmlns:android="http://schemas.android.com/apk/res/android" package="games.clearing">
  <uses-feature android:glEsVersion="0x00030000" android:required="true"/>
  <application android:label="@string/name" android:icon="@mipmap/icon" android:theme="@style/EdgeToEdge"
    android:hasCode="false" android:extractNativeLibs="true" android:appCategory="game">
    <!-- winit cannot be started twice in a process, so the activity handles every change itself. -->
    <activity android:name="android.app.NativeActivity" android:exported="true" android:launchMode="singleTask"
      android:configChanges="orientation|screenSize|smallestScreenSize|screenLayout|density|keyboard|keyboardHidden|navigation|touchscreen|uiMode|locale|layoutDirection|fontScale|colorMode|mcc|mnc">
      <meta-data android:name="android.app.lib_name" android:value="clearing"/>
      <intent-filter>
        <action android:name="android.intent.action.MAIN"/>
        <category android:name="android.intent.category.LAUNCHER"/>
      </intent-filter>
    </activity>
  </application>
</manifest>
