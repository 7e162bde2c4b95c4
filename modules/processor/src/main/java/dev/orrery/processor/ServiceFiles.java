package dev.orrery.processor;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.stream.Collectors;
import javax.annotation.processing.Filer;
import javax.tools.StandardLocation;

/** The resources by which {@code DiscoveryModule} finds the generated modules and misses none. */
final class ServiceFiles {
  private static final String SERVICES = "META-INF/services/" + Api.REGISTRATIONS.canonicalName();

  // The class AnnotatedClassLists, beside DiscoveryModule, reads these names and says why there are
  // many.
  private static final String CLASS_LIST = "META-INF/orrery/registered-";
  private static final int CLASS_LIST_NAMES = 256;

  private final Filer filer;

  ServiceFiles(Filer filer) {
    this.filer = filer;
  }

  /** The packages that an earlier build registered in this output directory. */
  List<String> earlierPackages() {
    try (InputStream in =
        filer.getResource(StandardLocation.CLASS_OUTPUT, "", SERVICES).openInputStream()) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8)
          .lines()
          .map(module -> module.substring(0, Math.max(0, module.lastIndexOf('.'))))
          .toList();
    } catch (IOException firstBuild) {
      return List.of();
    }
  }

  void write(SortedSet<String> modules, SortedSet<String> types) throws IOException {
    write(SERVICES, modules);
    if (!types.isEmpty()) {
      write(CLASS_LIST + Math.floorMod(types.first().hashCode(), CLASS_LIST_NAMES), types);
    }
  }

  private void write(String path, Set<String> lines) throws IOException {
    String text = lines.stream().map(line -> line + "\n").collect(Collectors.joining());
    try (OutputStream out =
        filer.createResource(StandardLocation.CLASS_OUTPUT, "", path).openOutputStream()) {
      out.write(text.getBytes(StandardCharsets.UTF_8));
    }
  }
}
