package dev.orrery.editor.internal.files;

import com.google.common.hash.Hashing;
import com.google.common.io.MoreFiles;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A file's content at one moment, to tell later whether another program has changed it. */
public final class FileStamp {
  /** The digest of a file that is missing or cannot be read. */
  private static final String NOTHING = "";

  public final Path file;
  public final String digest;

  private String lastSeen = "";
  private boolean changed;

  public FileStamp(Path file) {
    this(file, digestOf(file));
  }

  public FileStamp(Path file, String digest) {
    this.file = file;
    this.digest = digest;
  }

  /** Reads the file only if its time or size has changed, so it can be asked often. */
  public boolean seemsChanged() {
    File plain = file.toFile();
    String seen = plain.lastModified() + "/" + plain.length();
    if (!seen.equals(lastSeen)) {
      lastSeen = seen;
      changed = !digest.equals(digestOf(file));
    }
    return changed;
  }

  /** Says whether writing the file would destroy something that the editor has not seen. */
  public boolean holdsOtherContent() {
    String now = digestOf(file);
    return !now.equals(NOTHING) && !now.equals(digest);
  }

  private static String digestOf(Path file) {
    try {
      return Files.isRegularFile(file)
          ? MoreFiles.asByteSource(file).hash(Hashing.sha256()).toString()
          : NOTHING;
    } catch (IOException unreadable) {
      return NOTHING;
    }
  }
}
