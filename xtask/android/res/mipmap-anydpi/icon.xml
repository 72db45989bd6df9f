<adaptive-icon xmlns:android="http://schemas.android.com/apk/res/android">
  <background android:drawable="@color/sky"/>
  <foreground android:drawable="@drawable/picture"/>
</adaptive-icon>
