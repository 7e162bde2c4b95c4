package dev.orrery.editor.internal.reload;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** A copy of a game's classes, which a later build cannot change or delete. */
final class Build {
  static final String UNFINISHED = " The build may have failed, or not be finished.";

  final Map<String, ClassFile> classes = new TreeMap<>();

  /** Where its resources are: the class folders themselves, and a copy of each jar. */
  final List<Path> resources = new ArrayList<>();

  private final List<Path> jarCopies = new ArrayList<>();
  private final Hasher hasher = Hashing.sha256().newHasher();
  private String digest = "";

  private Build() {}

  /**
   * Reads a build.
   *
   * @param files the files of a {@link CodePath#stamp}
   * @throws ReloadException if a file is damaged
   */
  static Build read(CodePath path, Set<Path> files) {
    Build build = new Build();
    Path reading = path.entries.get(0);
    try {
      for (Path entry : path.entries) {
        reading = entry;
        if (files.contains(entry)) {
          build.readJar(path, entry);
          continue;
        }
        build.resources.add(entry);
        for (Path file : files) {
          if (file.startsWith(entry)) {
            reading = file;
            build.add(path, entry, CodePath.nameIn(entry, file), Files.readAllBytes(file));
          }
        }
      }
    } catch (IOException damaged) {
      build.deleteCopies();
      throw new ReloadException(
          reading + " is incomplete or cannot be read." + UNFINISHED, damaged);
    }
    build.digest = build.hasher.hash().toString();
    return build;
  }

  private void readJar(CodePath path, Path jar) throws IOException {
    Path copy = Files.createTempFile("orrery-build", ".jar");
    jarCopies.add(copy);
    resources.add(copy);
    Files.copy(jar, copy, StandardCopyOption.REPLACE_EXISTING);
    try (ZipFile zip = new ZipFile(copy.toFile())) {
      for (ZipEntry file : Collections.list(zip.entries())) {
        hasher.putUnencodedChars(file.getName()).putLong(file.getCrc());
        if (path.gameClassIn(jar, file.getName()) != null) {
          try (InputStream in = zip.getInputStream(file)) {
            add(path, jar, file.getName(), in.readAllBytes());
          }
        }
      }
    }
  }

  private void add(CodePath path, Path entry, String file, byte[] bytes) throws IOException {
    hasher.putUnencodedChars(file).putBytes(bytes);
    String name = path.gameClassIn(entry, file);
    if (name != null) {
      ClassFile parsed = new ClassFile(bytes);
      // Another name means that the file belongs to a class folder further down.
      if (parsed.name.equals(name)) {
        classes.putIfAbsent(name, parsed);
      }
    }
  }

  /** Is the same for two builds with the same content. */
  String digest() {
    return digest;
  }

  void deleteCopies() {
    for (Path copy : jarCopies) {
      if (!copy.toFile().delete()) {
        copy.toFile().deleteOnExit();
      }
    }
  }
}
