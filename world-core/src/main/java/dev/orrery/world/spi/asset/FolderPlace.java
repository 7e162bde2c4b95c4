package dev.orrery.world.spi.asset;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * A folder of the file system.
 *
 * @param folder the folder, which need not exist
 * @param confined whether a link that leads out of it is refused
 */
public record FolderPlace(Path folder, boolean confined) implements AssetPlace {
  @Override
  public @Nullable InputStream open(String path) throws IOException {
    Path file = folder.resolve(path);
    if (!Files.isRegularFile(file)) {
      return null;
    }
    Path real = file.toRealPath();
    if (confined && !real.startsWith(folder.toRealPath())) {
      throw new IOException("it is a link that leads out of the asset root, " + this);
    }
    return Files.newInputStream(real);
  }

  @Override
  public @Nullable String spelling(String path) {
    // Names are compared here, since the file systems of Windows and macOS accept any case.
    StringJoiner spelling = new StringJoiner("/");
    Path at = folder;
    for (String step : path.split("/", -1)) {
      String[] listed = at.toFile().list();
      List<String> names = listed == null ? List.of() : Arrays.asList(listed);
      String name =
          names.contains(step)
              ? step
              : names.stream().filter(step::equalsIgnoreCase).sorted().findFirst().orElse(null);
      if (name == null) {
        return null;
      }
      spelling.add(name);
      at = at.resolve(name);
    }
    return Files.isRegularFile(at) ? spelling.toString() : null;
  }

  @Override
  public List<String> list() {
    return Listings.ofFolder(folder);
  }

  @Override
  public @Nullable Path findFile(String path) {
    File file = new File(folder.toFile(), path);
    return file.isFile() ? file.toPath() : null;
  }

  @Override
  public String toString() {
    return "folder " + folder;
  }
}
