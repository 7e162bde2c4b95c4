package dev.orrery.editor.internal.reload;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Set;
import java.util.TreeSet;

/** One compiled class, with what its constant pool says about it. */
final class ClassFile {
  private static final int MAGIC = 0xCAFEBABE;

  /** The compiler of Eclipse and VS Code turns a method with errors into one that throws this. */
  private static final String COMPILE_ERROR = "Unresolved compilation problem";

  final byte[] bytes;
  final String name;

  /** The names of the classes that its code uses. */
  final Set<String> uses = new TreeSet<>();

  final boolean hasCompileErrors;

  /** Throws if the bytes end early or are no class file. */
  ClassFile(byte[] bytes) throws IOException {
    this.bytes = bytes;
    DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes));
    if (in.readInt() != MAGIC) {
      throw new IOException("It is not a class file.");
    }
    in.skipNBytes(4); // The version.
    String[] texts = new String[in.readUnsignedShort()];
    int[] classNames = new int[texts.length];
    // The tags and sizes are those of the Java Virtual Machine Specification, section 4.4.
    for (int i = 1; i < texts.length; i++) {
      int tag = in.readUnsignedByte();
      switch (tag) {
        case 1 -> texts[i] = in.readUTF();
        case 7 -> classNames[i] = in.readUnsignedShort();
        case 8, 16, 19, 20 -> in.skipNBytes(2);
        case 15 -> in.skipNBytes(3);
        case 3, 4, 9, 10, 11, 12, 17, 18 -> in.skipNBytes(4);
        case 5, 6 -> {
          in.skipNBytes(8);
          i++; // A long or a double takes two places.
        }
        default -> throw new IOException("It has a constant of the unknown kind " + tag + ".");
      }
    }
    in.skipNBytes(2); // The access flags.
    int own = in.readUnsignedShort();
    name = className(texts, own < classNames.length ? classNames[own] : 0);
    for (int index : classNames) {
      if (index != 0) {
        uses.add(className(texts, index));
      }
    }
    hasCompileErrors =
        Arrays.stream(texts).anyMatch(text -> text != null && text.startsWith(COMPILE_ERROR));
  }

  /** For an array of objects, it is the name of the element class. */
  private static String className(String[] texts, int index) throws IOException {
    if (index >= texts.length || texts[index] == null) {
      throw new IOException("It has a class without a name.");
    }
    String name = texts[index].replace('/', '.');
    return name.endsWith(";") ? name.substring(name.indexOf('L') + 1, name.length() - 1) : name;
  }
}
