<resources>
  <string name="name">林间空地</string>
</resources>
