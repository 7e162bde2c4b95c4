package dev.orrery.draw.internal.text;

import dev.orrery.world.AssetPath;
import dev.orrery.world.asset.AssetLoader;
import dev.orrery.world.asset.AssetSource;
import java.awt.Font;
import java.awt.FontFormatException;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Loads the first installed font of some names. FreeType needs its file, which the JDK does not
 * tell, so this looks in the usual folders.
 */
record SystemFonts(List<String> names) implements AssetLoader<FontFile> {
  private static final int MAX_DEPTH = 5;

  /** Returns the path under which the font is kept, and its problem is reported. */
  AssetPath path() {
    return new AssetPath("system font " + names);
  }

  @Override
  public FontFile load(AssetPath path, AssetSource files) throws IOException {
    List<File> installed = new ArrayList<>();
    folders().forEach(folder -> collect(folder, MAX_DEPTH, installed));
    List<String> fileNames =
        installed.stream().map(file -> plain(file.getName().replaceFirst("\\.\\w+$", ""))).toList();
    List<String> fontNames = List.of();
    for (String name : names) {
      int found = fileNames.indexOf(plain(name));
      if (found < 0) {
        // The slow way, for a file such as segoeuib.ttf.
        fontNames =
            fontNames.isEmpty() ? installed.stream().map(SystemFonts::nameIn).toList() : fontNames;
        found = plain(name).isEmpty() ? -1 : fontNames.indexOf(plain(name));
      }
      if (found >= 0) {
        return FontFile.load(new AssetPath(installed.get(found).getAbsolutePath()), files);
      }
    }
    throw new IOException(
        "no font of such a name is installed. Name more fonts, or ship one and use Typeface.of");
  }

  private static Stream<File> folders() {
    String home = System.getProperty("user.home");
    Stream<String> windows =
        Stream.of(System.getenv("WINDIR"), System.getenv("LOCALAPPDATA"))
            .filter(Objects::nonNull)
            .flatMap(base -> Stream.of(base + "/Fonts", base + "/Microsoft/Windows/Fonts"));
    Stream<String> others =
        Stream.of(
            home + "/.local/share/fonts",
            home + "/.fonts",
            "/usr/local/share/fonts",
            "/usr/share/fonts",
            home + "/Library/Fonts",
            "/Library/Fonts",
            "/System/Library/Fonts");
    return Stream.concat(windows, others).map(File::new);
  }

  private static void collect(File folder, int depth, List<File> fonts) {
    File[] entries = depth == 0 ? null : folder.listFiles();
    if (entries != null) {
      Arrays.sort(entries);
      for (File entry : entries) {
        if (entry.isDirectory()) {
          collect(entry, depth - 1, fonts);
        } else if (entry.getName().matches("(?i).*\\.(ttf|otf|ttc)")) {
          fonts.add(entry);
        }
      }
    }
  }

  private static String nameIn(File file) {
    try {
      return plain(Font.createFont(Font.TRUETYPE_FONT, file).getFontName(Locale.ENGLISH));
    } catch (IOException
        | FontFormatException
        | UnsatisfiedLinkError
        | NoClassDefFoundError unusable) {
      return "";
    }
  }

  /** Makes "Noto Sans" and "NotoSans-Regular" the same. */
  private static String plain(String name) {
    return name.toLowerCase(Locale.ROOT).replaceAll("[ _-]", "").replaceFirst("regular$", "");
  }
}
