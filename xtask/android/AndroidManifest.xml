<?xml version="1.0" encoding="utf-8"?>
<manifest xmlns:android="http://schemas.android.com/apk/res/android" package="games.clearing">
  <uses-feature android:glEsVersion="0x00030000" android:required="true"/>
  <application android:label="@string/name" android:icon="@mipmap/icon" android:theme="@style/EdgeToEdge"
    android:extractNativeLibs="true" android:appCategory="game">
    <!-- winit cannot be started twice in a process, so the activity handles every change itself. -->
    <activity android:name="games.clearing.GameActivity" android:exported="true" android:launchMode="singleTask"
      android:configChanges="@integer/every_change">
      <meta-data android:name="android.app.lib_name" android:value="clearing"/>
      <intent-filter>
        <action android:name="android.intent.action.SEND"/>
        <category android:name="android.intent.category.DEFAULT"/>
        <data android:mimeType="application/json"/>
        <data android:mimeType="text/plain"/>
      </intent-filter>
      <intent-filter>
        <action android:name="android.intent.action.VIEW"/>
        <category android:name="android.intent.category.DEFAULT"/>
        <data android:scheme="content"/>
        <data android:mimeType="application/json"/>
        <data android:mimeType="text/plain"/>
      </intent-filter>
      <!-- The build puts the filter for the site's links here. -->
    </activity>
    <!-- A pinned icon refers to this name, so it must not change. -->
    <activity-alias android:name="android.app.NativeActivity" android:targetActivity="games.clearing.GameActivity"
      android:exported="true">
      <!-- This is read from whichever name was started, and an alias does not inherit it. -->
      <meta-data android:name="android.app.lib_name" android:value="clearing"/>
      <intent-filter>
        <action android:name="android.intent.action.MAIN"/>
        <category android:name="android.intent.category.LAUNCHER"/>
      </intent-filter>
    </activity-alias>
  </application>
</manifest>
