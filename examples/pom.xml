<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.loopsmith</groupId>
    <artifactId>loopsmith</artifactId>
    <version>0.4.0</version>
  </parent>

  <artifactId>examples</artifactId>
  <description>Games and plugins.</description>

  <packaging>pom</packaging>

  <modules>
    <module>plugin-halving</module>
    <module>plugin-agrona</module>
    <module>breakout</module>
  </modules>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <!-- The example plugins are dropped in here, for the demo and the benchmark to find. -->
    <plugin.folder>${project.basedir}/../target/plugins</plugin.folder>
    <main.class/>
    <agrona.version>2.6.0</agrona.version>
    <picocli.version>4.7.7</picocli.version>
  </properties>

  <dependencies>
    <!-- Only so that the reactor builds the processor first. A game needs no such dependency. -->
    <dependency>
      <groupId>dev.loopsmith</groupId>
      <artifactId>loop-processor</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>dev.loopsmith</groupId>
        <artifactId>loop-runtime</artifactId>
        <version>${project.version}</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <build>
    <finalName>${project.artifactId}</finalName>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-compiler-plugin</artifactId>
          <configuration>
            <annotationProcessorPaths combine.children="append">
              <path>
                <groupId>dev.loopsmith</groupId>
                <artifactId>loop-processor</artifactId>
                <version>${project.version}</version>
              </path>
            </annotationProcessorPaths>
          </configuration>
        </plugin>
        <!-- An example with a main.class runs with java -jar, from the libraries in target/lib. -->
        <plugin>
          <artifactId>maven-jar-plugin</artifactId>
          <configuration>
            <archive>
              <manifest>
                <mainClass>${main.class}</mainClass>
                <addClasspath>true</addClasspath>
                <classpathPrefix>lib/</classpathPrefix>
              </manifest>
            </archive>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-dependency-plugin</artifactId>
          <executions>
            <execution>
              <phase>prepare-package</phase>
              <goals>
                <goal>copy-dependencies</goal>
              </goals>
              <configuration>
                <includeScope>runtime</includeScope>
                <outputDirectory>${project.build.directory}/lib</outputDirectory>
              </configuration>
            </execution>
          </executions>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>

  <profiles>
    <!-- Naming the demo profile switches this one off, so the demo downloads no host or peer. -->
    <profile>
      <id>all-examples</id>
      <activation>
        <activeByDefault>true</activeByDefault>
      </activation>
      <modules>
        <module>breakout-web</module>
        <module>audio-clock</module>
        <module>hand-written</module>
        <module>host-lwjgl</module>
        <module>host-javafx</module>
        <module>host-libgdx</module>
        <module>room-server</module>
        <module>duel</module>
        <!-- These are built like the examples, and run them, so they come last. -->
        <module>../verification/benchmarks</module>
        <module>../verification/integration-tests</module>
      </modules>
    </profile>
    <profile>
      <id>demo</id>
    </profile>
  </profiles>
</project>
