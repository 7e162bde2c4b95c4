package dev.orrery.snapshot.internal.file;

import com.google.common.io.CountingOutputStream;
import dev.orrery.scene.file.Limits;
import dev.orrery.scene.file.SceneException;
import dev.orrery.scene.spi.json.Format;
import dev.orrery.scene.spi.json.JsonWriter;
import dev.orrery.scene.spi.json.Problems;
import dev.orrery.scene.spi.state.Link;
import dev.orrery.snapshot.internal.Image;
import dev.orrery.snapshot.internal.MemoryBudget;
import dev.orrery.snapshot.internal.SnapshotParts;
import java.io.OutputStream;
import java.util.List;

/** Writes a saved game. */
public final class SaveWriter {
  static final Format FORMAT = new Format("orrery-save", 2, true);

  private SaveWriter() {}

  /** Throws {@link SceneException} for what cannot be saved, or could not be loaded again. */
  public static void write(
      SnapshotParts parts,
      Image image,
      List<Link> links,
      Limits limits,
      String file,
      OutputStream to) {
    Problems problems = new Problems(file);

    if (image.world.objects.extent > limits.objects()) {
      throw pastLimit(file, "have more than " + limits.objects() + " objects");
    }
    SaveSections sections = new SaveSections(parts, image, problems, true);
    CountingOutputStream out = new CountingOutputStream(to);
    JsonWriter writer = new JsonWriter(out, FORMAT);
    writer.field("clock", sections.clock());
    writer.field("random", sections.random());
    sections
        .lists()
        .forEach(
            (key, entries) -> {
              writer.beginList(key);
              entries.forEach(entry -> writer.item(entry.value()));
              writer.endList();
            });
    writer.beginList("origins");
    links.forEach(link -> writer.item(OriginsSection.write(link)));
    writer.endList();
    writer.field("changes", sections.changes());
    problems.throwIfErrors();
    writer.finish();
    if (out.getCount() > limits.fileBytes()) {
      throw pastLimit(file, "be larger than " + limits.fileBytes() + " bytes");
    }
    MemoryBudget.checkLoadable(image, out.getCount(), file);
  }

  private static SceneException pastLimit(String file, String excess) {
    return new SceneException(
        file,
        "The saved game would "
            + excess
            + ", and so could not be loaded. Raise the limit with SceneBinder.limits.",
        null);
  }
}
