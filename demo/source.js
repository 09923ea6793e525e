// Shows a page's markup and its files. It runs before the game starts, while the markup is still as written.
{
  const footer = document.getElementById('source');

  function addListing(title, text) {
    const heading = document.createElement('h3');
    const listing = document.createElement('pre');
    heading.append(title);
    listing.append(text);
    footer.append(heading, listing);
    return listing;
  }

  const markup = document.querySelector('main').innerHTML;
  addListing('HTML', markup.replace(/^ {6}/gm, '').replaceAll('=""', '').trim());

  for (const file of footer.dataset.files.split(' ')) {
    const link = Object.assign(document.createElement('a'), { href: file, textContent: file });
    const listing = addListing(link, 'Follow the link above to read this file.');
    // A page that is opened from disk cannot fetch.
    if (location.protocol === 'file:') continue;
    fetch(file).then(async (response) => {
      if (response.ok) listing.textContent = await response.text();
    });
  }
}
