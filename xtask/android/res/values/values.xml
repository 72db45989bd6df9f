<resources>
  <string name="name">Clearing</string>
  <color name="sky">#ff7a59</color>
  <style name="EdgeToEdge" parent="android:Theme.Material.NoActionBar">
    <item name="android:windowTranslucentStatus">true</item>
    <item name="android:windowTranslucentNavigation">true</item>
    <item name="android:windowLayoutInDisplayCutoutMode">shortEdges</item>
  </style>
</resources>
