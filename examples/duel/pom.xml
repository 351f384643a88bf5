<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.loopsmith</groupId>
    <artifactId>examples</artifactId>
    <version>0.4.0</version>
  </parent>

  <artifactId>duel</artifactId>
  <description>An online game for two to four players.</description>

  <properties>
    <main.class>dev.loopsmith.examples.duel.Duel</main.class>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.loopsmith</groupId>
      <artifactId>loop-runtime</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.loopsmith</groupId>
      <artifactId>loop-match</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>${picocli.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
