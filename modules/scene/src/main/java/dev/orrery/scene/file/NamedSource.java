package dev.orrery.scene.file;

import java.io.IOException;
import java.io.InputStream;

/** A source made of a name and a way to open it. */
record NamedSource(String name, Opener opener) implements Source {
  interface Opener {
    InputStream open() throws IOException;
  }

  @Override
  public InputStream open() throws IOException {
    return opener.open();
  }
}
