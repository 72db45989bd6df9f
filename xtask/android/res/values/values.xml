<resources>
  <string name="name">Clearing</string>
  <color name="sky">#ff7a59</color>
  <!-- Every bit, which covers later versions of Android too. In the manifest, aapt2 takes only the names that its
    framework file knows. -->
  <integer name="every_change">0xffffffff</integer>
  <style name="EdgeToEdge" parent="android:Theme.Material.NoActionBar">
    <item name="android:windowTranslucentStatus">true</item>
    <item name="android:windowTranslucentNavigation">true</item>
    <item name="android:windowLayoutInDisplayCutoutMode">shortEdges</item>
  </style>
</resources>
